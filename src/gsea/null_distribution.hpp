#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "gsea/random.hpp"
#include "gsea/running_sum.hpp"
#include "gsea/tail.hpp"

namespace termcover {

/// The scores of one sign that random sets of one size have, as magnitudes.
struct NullSide {
    double share = 0;        ///< Of all random sets, those with this sign.
    double share_error = 0;  ///< The relative error of `share`, where that of the tail does not include it.
    double mean = 0;
    Tail tail;

    /// The chance of `magnitude` or more, among the sets of this sign.
    LogEstimate p_value(double magnitude) const;
};

/// What is wanted of one size: p-values for the scores from `lowest` to `highest`.
struct NullRequest {
    std::size_t size = 0;
    double lowest = 0;
    double highest = 0;
};

struct NullDistribution {
    NullSide up;
    NullSide down;
};

/// Samples random sets. Where they are too rare to count, it goes on by multilevel splitting (Korotkevich et
/// al. 2021): the highest quarter of a sample sets a level, and Markov chains grow it into a whole sample
/// above that level. Each level divides the probability by four, so the work grows with its logarithm.
/// `checkpoint` is called at each level, and may throw.
NullDistribution sample_null(std::span<const Weight> weights, const NullRequest& request, SplitMix random,
                             const std::function<void()>& checkpoint);

}  // namespace termcover
