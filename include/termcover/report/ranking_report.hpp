#pragma once

#include <string>
#include <vector>

#include "termcover/ranking/results.hpp"
#include "termcover/terms/terms.hpp"

namespace termcover {

class OutputFolder;

struct RankingReportOptions {
    bool page = true;
    bool figures = true;
};

/// Where the results came from, as result.json records it.
struct RankingOrigin {
    std::string config_json = "{}";
    std::vector<InputFile> files;
    std::vector<std::string> unmatched;  ///< Validated ids that are in no table.
};

/// Stages every result file, result.json among them. The caller publishes them.
void write_ranking_report(const RankingResults& results, const RankingOrigin& origin,
                          const RankingReportOptions& options, OutputFolder& folder);

/// The main figures and the conventions behind them, as lines of plain text.
std::string summarise(const RankingResults& results);

}  // namespace termcover
