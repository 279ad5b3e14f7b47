#pragma once

#include <span>
#include <vector>

#include "termcover/ranking/ranking.hpp"

// When items with no score are dropped, each score ranks other items. A comparison of two scores is then only
// fair on the items that both have.

namespace termcover {

/// The data sets as items, if their scores rank different items; otherwise nothing.
std::vector<Dataset> items_with_gaps(const std::vector<Dataset>& datasets,
                                     std::span<const ScoreColumn> columns, const RankingOptions& options);

/// Replaces the differences and the unfinished comparisons with those on the items that each pair shares.
void compare_on_shared_items(const std::vector<Dataset>& items, RankingResults& results,
                             const Monitor& monitor);

}  // namespace termcover
