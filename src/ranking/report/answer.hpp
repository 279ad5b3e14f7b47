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

/// The tiers of the highest ratio at one percentile: several on a tie, and none if no ratio is defined. The
/// joint tier is not among them, since it holds fewer items and is richer for that reason alone.
struct BestTiers {
    std::vector<const Tier*> singles;
    std::vector<const Tier*> functions;
};

BestTiers best_tiers(const RankingResults& results, std::span<const Tier> tiers);

}  // namespace termcover
