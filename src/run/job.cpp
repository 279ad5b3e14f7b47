#include "run/job.hpp"

#include <stdexcept>

#include "config/config_file.hpp"
#include "termcover/report/output_folder.hpp"

namespace termcover {
namespace {

/// Only a search has a best result so far. Elsewhere a request to stop keeps the earlier results.
void leave_if_asked(const Monitor& monitor) {
    if (monitor.should_stop()) {
        throw std::runtime_error("stopped before there was a result; nothing was written");
    }
}

/// Publishing checks every name. These are checked before the work, since a user may well have or edit them.
void reserve_usual_names(const OutputFolder& folder, const ReportOptions& report, bool search) {
    folder.reserve({"enrichment.tsv", "experiments.tsv", "ids.tsv", "terms.tsv"});
    if (search) {
        folder.reserve({"cover.tsv", "front.tsv", "front_terms.tsv"});
    }
    if (search && report.page) {
        folder.reserve({"report.html"});
    }
    if (search && report.figures) {
        folder.reserve({"figures/dot_plot.svg", "figures/front.svg", "figures/heatmap.svg"});
    }
}

}  // namespace

Analysis run_job(RunConfig config, const JobOptions& options, const Monitor& monitor) {
    validate(config.analysis);
    const Fields fields = fields_of(config);
    monitor.progress("load", 0);
    Study study =
        options.collection ? load_study(config.study, options.collection) : load_study(config.study);
    validate(config.report, study);
    leave_if_asked(monitor);

    std::vector<std::filesystem::path> inputs = input_files(fields);
    inputs.insert(inputs.end(), config.id_files.begin(), config.id_files.end());
    OutputFolder folder(config.out, "result.json", inputs);
    reserve_usual_names(folder, config.report, options.search);

    monitor.progress("tests", 0);
    Analysis analysis = options.search ? analyse(std::move(study), config.analysis, monitor)
                                       : prepare(std::move(study), config.analysis);
    if (!options.search) {
        leave_if_asked(monitor);
    }

    monitor.progress("writing", 0);
    write_report(analysis, config.report, resolved_config(fields, config.folder), folder, monitor);
    options.add_files(analysis, folder);
    folder.publish();
    return analysis;
}

}  // namespace termcover
