#pragma once

#include "termcover/ranking/ranking_result.hpp"

namespace termcover {

class OutputFolder;

/// Stages every result file, result.json among them. The caller publishes them.
void write_ranking_report(const RankingResults& results, const RankingOrigin& origin,
                          const RankingReportOptions& options, OutputFolder& folder);

}  // namespace termcover
