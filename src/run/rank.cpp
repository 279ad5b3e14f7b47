#include "config/rank_fields.hpp"
#include "load/config.hpp"
#include "run/call_sources.hpp"
#include "run/supervisor.hpp"
#include "termcover/storage/ranking_storage.hpp"

namespace termcover {
namespace {

RankingResult evaluate(RankRequest& request, const Monitor& monitor) {
    RankConfig& config = request.config;
    const Fields fields = fields_of(config);
    validate(config.files.scores, config.options);
    monitor.progress("load", 0);
    RankingInput input = read_rankings(config.files, CallSources(std::move(request.tables), monitor));
    if (!config.out.empty()) {
        // Opening the folder refuses it now, not after the work, if it would not take the result.
        const OutputFolder folder(config.out, "result.json", input_files(fields), "rank");
    }
    monitor.progress("ranking", 0);
    RankingResults results =
        evaluate_rankings(config.files.scores, std::move(input.datasets), config.options, monitor);
    monitor.throw_if_stopped();
    for (InputFile& file : input.files) {
        file.path = relative_path(file.path, config.folder);
    }
    return RankingResult(std::move(results),
                         {resolved_config(fields, config.folder), input.files, input.unmatched, input.notes},
                         config.report);
}

}  // namespace

Outcome<RankingResult> rank(RankRequest request, const Monitor& monitor) {
    const RankConfig& config = request.config;
    const RankingResult result =
        supervised(config.threads, monitor, [&](const Monitor& inner) { return evaluate(request, inner); });
    if (!config.out.empty()) {
        supervise(config.threads, monitor, [&](const Monitor& inner) { save(result, config.out, inner); });
    }
    return {result, result.warnings(), config.out};
}

}  // namespace termcover
