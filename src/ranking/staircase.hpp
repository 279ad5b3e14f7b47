#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "termcover/ranking/results.hpp"

namespace termcover {

/// Inside this folder every score is "turned": negated if low is good, so that high always is. A missing
/// score becomes this value, and so ranks last.
constexpr double no_score = -std::numeric_limits<double>::infinity();
/// Stands for an infinite score, with either sign, so that the worst score still ranks above a missing one.
constexpr double infinite_score = std::numeric_limits<double>::max();

/// Items that tie on one score, with at least one positive among them.
struct Step {
    std::uint32_t items_before = 0;
    std::uint32_t positives_before = 0;
    std::uint32_t items = 0;
    std::uint32_t positives = 0;
};

/// All that a metric needs to know of a ranking: where its positives stand.
struct Staircase {
    std::vector<Step> steps;  ///< The best first.
    std::size_t items = 0;
    std::size_t positives = 0;
};

/// The scores of the ranked items, each list descending.
struct SortedScores {
    std::vector<double> positives;
    std::vector<double> negatives;

    std::size_t size() const { return positives.size() + negatives.size(); }
    /// The score at a position, from 0, among all items.
    double at(std::size_t position) const;
};

/// The length of the start of a descending list that is as good as `threshold`.
std::size_t count_at_least(std::span<const double> descending, double threshold);

/// A descending list without its missing scores.
std::span<const double> scored_part(std::span<const double> descending);

/// The same without its infinite scores too.
std::span<const double> finite_part(std::span<const double> descending);

SortedScores sort_scores(std::span<const double> scores, std::span<const std::uint8_t> labels,
                         Unscored unscored);

Staircase make_staircase(const SortedScores& sorted);

/// The corners of the PR, ROC and accumulation curves.
std::vector<CurvePoint> trace_curve(const Staircase& staircase, const SortedScores& sorted);

}  // namespace termcover
