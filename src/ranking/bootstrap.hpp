#pragma once

#include <span>
#include <vector>

#include "ranking/staircase.hpp"
#include "termcover/ranking/ranking.hpp"

namespace termcover {

/// Metrics depend only on where items stand relative to the positives, so a resample needs no new sort: it
/// only counts the items in each slot. Slot 2s + 1 is step s of the scorer's staircase, and slot 2s the
/// negatives just ahead of it. The two slots after the last step hold the remaining items and the dropped
/// ones.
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
