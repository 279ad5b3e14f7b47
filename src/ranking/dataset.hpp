#pragma once

#include <vector>

#include "termcover/ranking/ranking.hpp"

namespace termcover {

/// Evaluates each data set, then their means and their pool. The options are valid and tidy. The comparisons
/// still need `finish_comparisons`.
RankingResults evaluate_datasets(std::vector<ScoreColumn> columns, std::vector<Dataset> datasets,
                                 const RankingOptions& options, const Monitor& monitor);

}  // namespace termcover
