#pragma once

#include <vector>

#include "ranking/bootstrap.hpp"

namespace termcover {

/// The metrics of every scorer in one data set, or their means, before the intervals are known.
struct Estimates {
    std::vector<std::vector<Metric>> metrics;  ///< By scorer, then metric.
    Resamples resamples;                       ///< Empty with no bootstrap.
};

/// The mean of each metric and resample, over the data sets in which the metric is defined. They are added
/// one by one, so that the resamples of thousands need not be kept.
class MeanEstimates {
public:
    void add(const Estimates& dataset);
    Estimates take();

private:
    Estimates sums_;
    std::vector<std::vector<std::size_t>> counts_;  ///< By scorer, then metric.
};

/// The difference between two rows of `metrics`, with no intervals.
Difference subtract(const std::vector<std::vector<Metric>>& metrics, std::size_t scorer, std::size_t against);

/// Gives each metric its percentile interval, and returns the paired differences. It does nothing with no
/// bootstrap.
std::vector<Difference> add_intervals(Estimates& estimates, double confidence);

}  // namespace termcover
