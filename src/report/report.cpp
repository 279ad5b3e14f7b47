#include "termcover/report/report.hpp"

#include <tbb/parallel_invoke.h>

#include "figures/figures.hpp"
#include "page/cover_page.hpp"
#include "publish/manifest.hpp"
#include "report/cover_files.hpp"
#include "report/result_json.hpp"
#include "report/tables/tables.hpp"
#include "storage/snapshot.hpp"
#include "termcover/report/output_folder.hpp"
#include "text/json_writer.hpp"

namespace termcover {
namespace {

void write_record(const Findings& findings, OutputFolder& folder) {
    std::string checksum;
    if (findings.analysis.searched()) {
        const std::string snapshot = encode_snapshot(findings.analysis);
        checksum = text_checksum(snapshot);
        folder.write(snapshot_name, snapshot);
        write_front_tables(findings, folder);
    }
    folder.write("result.json", result_json(findings, checksum));
}

}  // namespace

void write_pictures(const Findings& findings, OutputFolder& folder, const std::string& prefix) {
    const ReportOptions& options = findings.options;
    if (options.figures) {
        const TermMatrix matrix = cluster_cover(findings.analysis, findings.explanation, options.figure_terms,
                                                options.figure_experiments);
        folder.write(prefix + "figures/heatmap.svg", heatmap_figure(findings, matrix));
        folder.write(prefix + "figures/dot_plot.svg", dot_plot_figure(findings));
        folder.write(prefix + "figures/front.svg", front_figure(findings));
    }
    if (options.page) {
        folder.write(prefix + "report.html", cover_page(findings));
    }
}

void write_explanations(const Findings& findings, OutputFolder& folder, const std::string& prefix) {
    write_term_table(findings, folder, prefix);
    write_experiment_table(findings, folder, prefix);
    if (findings.analysis.searched()) {
        write_cover_table(findings, folder, prefix);
    }
    if (findings.options.exports) {
        write_exports(findings, folder, prefix);
    }
}

void write_report(const Analysis& analysis, const ReportOptions& options, std::string_view config_json,
                  OutputFolder& folder, const Monitor& monitor) {
    validate(options, analysis.study);
    Findings findings(analysis, analysis.front.optimum);
    findings.options = options;
    findings.config = indented_json(config_json);
    findings.stability =
        measure_stability(analysis, findings.explanation.selected, options.stability, monitor);
    tbb::parallel_invoke(
        [&] {
            if (analysis.searched()) {
                write_pictures(findings, folder, "");
            }
        },
        [&] { write_record(findings, folder); }, [&] { write_explanations(findings, folder, ""); },
        [&] { write_enrichment_table(findings, folder); }, [&] { write_id_table(findings, folder); });
}

}  // namespace termcover
