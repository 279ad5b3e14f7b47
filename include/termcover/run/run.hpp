#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "termcover/config/rank_config.hpp"
#include "termcover/config/run_config.hpp"
#include "termcover/core/monitor.hpp"
#include "termcover/ranking/ranking_result.hpp"
#include "termcover/report/cover_result.hpp"
#include "termcover/table/table.hpp"

// One call for each command. The command line, Python and R add nothing to them.
//
//     const CoverResult result =
//         run({parse_run_config(R"({"terms": "go", "hits": "mine"})"), {{"mine", table}}}).result;
//
// Each call checks its options, works on `config.threads` threads of its own, and uses the monitor only on
// the calling thread. Bad input is an InputError. When the monitor asks to stop, a search gives the best that
// it has, and any other stage throws Stopped. An exception from the monitor ends the call with no result.

namespace termcover {

/// Tables in memory. Wherever a config names a file, it may name one of these.
using NamedTables = std::map<std::string, Table>;

struct RunRequest {
    RunConfig config;
    NamedTables tables;
    /// The config's `terms` and `ids`, if they are loaded already. Calls may share one collection.
    std::shared_ptr<const TermCollection> collection;
};

struct RankRequest {
    RankConfig config;
    NamedTables tables;
};

template <class Result>
struct Outcome {
    Result result;
    std::vector<std::string> warnings;
    /// Where the files were written: nowhere without `config.out`, and in a subfolder of it if a result that
    /// was cut short would have replaced a finished one.
    std::filesystem::path folder;
};

/// Tests the terms, and searches for the cover.
Outcome<CoverResult> run(RunRequest request, const Monitor& monitor = {});

/// The tests alone.
Outcome<CoverResult> enrich(RunRequest request, const Monitor& monitor = {});

struct ScoredCover {
    std::vector<std::pair<std::string, double>> terms;    ///< Ids with their weights.
    std::vector<std::pair<std::string, double>> quality;  ///< q_e, q_r and the rest, as result.json has them.
};

/// The quality of one cover. Each term is an id or a name, with "=WEIGHT" after it unless that is 1.
Outcome<ScoredCover> score(RunRequest request, const std::vector<std::string>& terms,
                           const Monitor& monitor = {});

/// Judges how early scores put the known positives.
Outcome<RankingResult> rank(RankRequest request, const Monitor& monitor = {});

/// The result in a folder that any of these calls wrote.
std::variant<CoverResult, RankingResult> load_result(const std::filesystem::path& folder);

/// Loads the request's `terms` and `ids` alone, for many later calls.
std::shared_ptr<const TermCollection> load_collection(RunRequest request, const Monitor& monitor = {});

}  // namespace termcover
