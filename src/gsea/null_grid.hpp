#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "gsea/null_distribution.hpp"

namespace termcover {

struct SetScore {
    std::size_t size = 0;
    double es = 0;
};

struct Significance {
    double nes = 0;
    LogEstimate p;
};

/// Judges each score against random sets of its size and sign.
///
/// Only a grid of sizes is sampled, so the work does not grow with the number of terms. At a given score, the
/// logarithm of a p-value is nearly linear in the size, and the sizes between are interpolated so.
std::vector<Significance> judge_scores(std::span<const Weight> weights, std::span<const SetScore> scores,
                                       SplitMix random, const std::function<void()>& checkpoint);

}  // namespace termcover
