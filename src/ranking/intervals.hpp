#pragma once

#include <vector>

#include "ranking/bootstrap.hpp"

namespace termcover {

/// The metrics of every scorer in one data set, or their means, before the intervals are known.
struct Estimates {
    std::vector<std::vector<Metric>> metrics;  ///< By scorer, then metric.
    Resamples resamples;                       ///< Empty with no bootstrap.
};

/// The mean of each metric, and of each of its resamples, over the data sets in which it is defined.
Estimates average(std::span<const Estimates> datasets);

/// Gives each metric its percentile interval, and returns the paired differences. It does nothing with no
/// bootstrap.
std::vector<Difference> add_intervals(Estimates& estimates, double confidence);

}  // namespace termcover
