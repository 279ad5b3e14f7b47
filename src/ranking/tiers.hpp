#pragma once

#include <span>
#include <vector>

#include "ranking/staircase.hpp"
#include "termcover/ranking/ranking.hpp"

namespace termcover {

/// The name of the tier that holds the items in every single score's tier.
constexpr std::string_view joint_tier_name = "combined:joint";

/// One for each scorer and, where the columns are combined, the joint tier.
inline std::size_t tiers_per_percentile(const RankingResults& results) {
    return results.scorers.size() + (results.has_functions() ? 1 : 0);
}

/// Every function of the scores is better when high, and so is the joint tier.
inline Direction direction_of(const RankingResults& results, std::size_t scorer) {
    return scorer < results.columns.size() ? results.columns[scorer].better : Direction::high;
}

/// The counts of one tier, with its threshold as a turned score.
Tier count_tier(const SortedScores& sorted, double percentile, const std::string& score);

/// `single_tiers` has the tier of each column of `items` at one percentile.
Tier count_joint_tier(const Dataset& items, std::span<const Tier> single_tiers, Unscored unscored);

/// Works out the ratio and the tests from the counts.
void test_tier(Tier& tier);

/// A data set with no positives or no negatives stays out of the pool, as it stays out of the means.
std::vector<Tier> pool_tiers(std::span<const DatasetResult> datasets);

/// Tests each two tiers of one percentile, once.
std::vector<TierComparison> compare_tiers(std::span<const Tier> pooled, TierTest test);

/// Adds the Benjamini-Hochberg values over the pairs of each percentile, and each pair the other way round.
void finish_comparisons(std::vector<TierComparison>& pairs, std::span<const Tier> pooled);

}  // namespace termcover
