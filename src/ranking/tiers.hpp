#pragma once

#include <span>
#include <vector>

#include "ranking/staircase.hpp"
#include "termcover/ranking/ranking.hpp"

namespace termcover {

/// The name of the tier that holds the items in every single score's tier.
constexpr std::string_view joint_tier_name = "combined:joint";

/// The counts of one tier, with its threshold as a turned score.
Tier count_tier(const SortedScores& sorted, double percentile, const std::string& score);

/// `single_tiers` has the tier of each column of `items` at one percentile.
Tier count_joint_tier(const Dataset& items, std::span<const Tier> single_tiers, Unscored unscored);

/// Works out the ratio and the tests from the counts.
void test_tier(Tier& tier);

std::vector<Tier> pool_tiers(std::span<const DatasetResult> datasets);

/// The Benjamini-Hochberg correction runs over the pairs of one percentile.
std::vector<TierComparison> compare_tiers(std::span<const Tier> pooled, TierTest test);

}  // namespace termcover
