#pragma once

#include <string>
#include <vector>

#include "ranking/staircase.hpp"

namespace termcover {

/// Percentages are taken as decimals with this many steps in one percent.
constexpr double steps_per_percent = 1e7;

/// `percent` of `count` in exact arithmetic, so that 7% of 100 is 7.
std::size_t percent_of(double percent, std::size_t count, Rounding rounding);

/// Why nothing can be said of a ranking with these counts, or nothing.
std::string_view why_undefined(std::size_t positives, std::size_t items);

std::vector<std::string> metric_names(const RankingOptions& options);

/// In the order of `metric_names`.
std::vector<Metric> compute_metrics(const Staircase& staircase, const RankingOptions& options);

}  // namespace termcover
