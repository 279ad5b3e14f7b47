#pragma once

#include <span>
#include <vector>

#include "ranking/staircase.hpp"
#include "termcover/ranking/ranking.hpp"

namespace termcover {

/// Where one scorer puts each item, as far as any metric can tell: slot 2s + 1 is step s, slot 2s the
/// negatives just ahead of it, and the two slots after the last step the remaining and the dropped items.
struct Slots {
    std::vector<std::uint32_t> of_item;
    std::size_t steps = 0;
};

Slots assign_slots(std::span<const double> scores, const SortedScores& sorted, Unscored unscored);

/// By scorer, then metric, then resample.
using Resamples = std::vector<std::vector<std::vector<double>>>;

/// The metrics of each scorer on the same draws of items or clusters. `stream` tells data sets apart. With
/// a single item or cluster, nothing can vary, and every value is missing.
Resamples resample(const Dataset& items, std::span<const Slots> slots, const RankingOptions& options,
                   std::size_t stream, const Monitor& monitor);

}  // namespace termcover
