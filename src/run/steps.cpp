#include "run/steps.hpp"

#include "config/run_config.hpp"
#include "load/config.hpp"
#include "publish/finished_run.hpp"
#include "run/call_sources.hpp"
#include "termcover/storage/storage.hpp"

namespace termcover {
namespace {

/// Publishing checks every name. These are checked before the work, since a user may well have or edit them.
void check_output(RunConfig& config, bool search) {
    protect_earlier_run(config.out, search, false);
    std::vector<std::filesystem::path> inputs = input_files(fields_of(config));
    inputs.insert(inputs.end(), config.id_files.begin(), config.id_files.end());
    const OutputFolder folder(config.out, "result.json", inputs);
    folder.reserve(usual_file_names(config.report, search));
}

}  // namespace

Study load_request(RunRequest& request, const Monitor& monitor) {
    validate(request.config.analysis);
    monitor.progress("load", 0);
    Study study = load_study(request.config.study, CallSources(std::move(request.tables), monitor),
                             request.collection, monitor);
    monitor.throw_if_stopped();
    return study;
}

CoverResult compute_result(RunRequest request, bool search, const Monitor& monitor) {
    RunConfig& config = request.config;
    Study study = load_request(request, monitor);
    validate(config.report, study);
    if (!config.out.empty()) {
        check_output(config, search);
    }
    Analysis analysis = search ? analyse(std::move(study), config.analysis, monitor)
                               : prepare(std::move(study), config.analysis, monitor);
    // The method follows the study, and the weights follow the method. The record holds what they came to.
    config.analysis = analysis.options;
    return CoverResult(std::move(analysis), config.report, resolved_config(fields_of(config), config.folder),
                       monitor);
}

std::filesystem::path publish_result(const CoverResult& result, const std::filesystem::path& out,
                                     const std::filesystem::path& aside, const std::vector<ResultFile>& more,
                                     const Monitor& monitor) {
    OutputFolder folder(result.cut_short() && holds_finished_run(out) ? aside : out);
    stage(result, folder, monitor);
    stage(more, folder);
    protect_earlier_run(folder.path(), result.analysis().searched(), result.cut_short());
    folder.publish();
    return folder.path();
}

}  // namespace termcover
