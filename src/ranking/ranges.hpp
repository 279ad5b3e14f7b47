#pragma once

#include "core/parameter.hpp"

/// The values that each option may take, for the library's checks and the config's alike.
namespace termcover::ranking_ranges {

constexpr Range percents = between(1e-7, 100);
constexpr Range counts = between(1, 1e12);
/// BEDROC's rounding error grows as 1/α.
constexpr Range alphas = between(1e-4, 1e12);
constexpr Range tiers = between(0, 100);
constexpr Range powers = above_zero_to(100);
constexpr Range bootstrap = between(0, 100000);
constexpr Range confidence = between(0.5, 0.9999);
constexpr Range seed = between(0, 4294967295);

/// Every two scores or functions are compared at every tier, so the results grow with the square of these.
constexpr std::size_t most_scores = 1000;
constexpr std::size_t most_values = 200;

}  // namespace termcover::ranking_ranges
