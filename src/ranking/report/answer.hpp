#pragma once

#include <span>
#include <string>
#include <vector>

#include "termcover/ranking/results.hpp"

// Which score or combination does best, and whether that is more than noise.

namespace termcover {

/// The sentences that open the page and the summary.
std::vector<std::string> describe_answer(const RankingResults& results);

/// For each percentile, which functions equal or beat the baseline and each single score.
std::vector<std::string> describe_comparisons(const RankingResults& results);

/// The tiers of the highest ratio, which are several on a tie and none if no ratio is defined.
std::vector<const Tier*> best_tiers(std::span<const Tier> tiers);

/// Whether the interval of a difference leaves out 0.
inline bool is_clear(const Metric& difference) {
    return difference.low > 0 || difference.high < 0;
}

}  // namespace termcover
