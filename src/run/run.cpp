#include "termcover/run/run.hpp"

#include <fmt/core.h>

#include <optional>

#include "run/call_sources.hpp"
#include "run/steps.hpp"
#include "run/supervisor.hpp"
#include "termcover/storage/ranking_storage.hpp"

namespace termcover {
namespace {

Outcome<CoverResult> compute_and_publish(RunRequest request, bool search, const Monitor& monitor) {
    const std::filesystem::path out = request.config.out;
    const std::optional<std::size_t> threads = request.config.threads;
    const CoverResult result = supervised(threads, monitor, [&](const Monitor& inner) {
        return compute_result(std::move(request), search, inner);
    });
    Outcome<CoverResult> outcome{result, result.warnings()};
    if (out.empty()) {
        return outcome;
    }
    // Writing is a step of its own, so that it never starts after an exception from the monitor.
    outcome.folder = supervised(threads, monitor, [&](const Monitor& inner) {
        return publish_result(result, out, out / "cut-short", {}, inner);
    });
    if (outcome.folder != out) {
        outcome.warnings.push_back(
            fmt::format("{} keeps the finished run that it held. This run was cut short, and is in {}.",
                        out.string(), outcome.folder.string()));
    }
    return outcome;
}

}  // namespace

Outcome<CoverResult> run(RunRequest request, const Monitor& monitor) {
    return compute_and_publish(std::move(request), true, monitor);
}

Outcome<CoverResult> enrich(RunRequest request, const Monitor& monitor) {
    return compute_and_publish(std::move(request), false, monitor);
}

std::variant<CoverResult, RankingResult> load_result(const std::filesystem::path& folder) {
    if (exists(folder / "ranking.bin")) {
        return load_ranking_result(folder);
    }
    return load_cover_result(folder);
}

std::shared_ptr<const TermCollection> load_collection(RunRequest request, const Monitor& monitor) {
    return supervised(request.config.threads, monitor, [&](const Monitor& inner) {
        inner.progress("load", 0);
        const StudyFiles& files = request.config.study;
        return load_collection(files.terms, files.ids, CallSources(std::move(request.tables), inner));
    });
}

}  // namespace termcover
