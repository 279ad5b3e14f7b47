#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "ranking/staircase.hpp"

namespace termcover {

/// The columns and, where they are to be combined, their functions.
std::vector<Scorer> list_scorers(std::span<const ScoreColumn> columns, const RankingOptions& options);

/// Turns one column of one data set into z-scores.
struct Standardiser {
    long double mean = 0;
    long double deviation = 1;
    double lowest = 0;  ///< Of the finite scores. It stands in for a missing score and for minus infinity.
    double highest = 0;

    double operator()(double score) const {
        return static_cast<double>((std::clamp(score, lowest, highest) - mean) / deviation);
    }
};

Standardiser make_standardiser(const SortedScores& sorted, bool standardised_already);

/// The function's score for each item. An item has none when it lacks all of its scores or, if unscored items
/// are dropped, any of them.
std::vector<double> combine_scores(const Scorer& function, std::span<const std::vector<double>> columns,
                                   std::span<const Standardiser> standardisers, Unscored unscored);

}  // namespace termcover
