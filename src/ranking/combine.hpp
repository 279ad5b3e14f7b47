#pragma once

#include <span>
#include <vector>

#include "termcover/ranking/results.hpp"

namespace termcover {

/// The columns and, where they are to be combined, their functions.
std::vector<Scorer> list_scorers(std::span<const ScoreColumn> columns, const RankingOptions& options);

/// Turns one column of one data set into z-scores.
struct Standardiser {
    long double mean = 0;
    long double deviation = 1;
    double worst = 0;  ///< The lowest z-score, which stands in for a missing one.

    double operator()(double score) const { return static_cast<double>((score - mean) / deviation); }
};

struct SortedScores;
Standardiser make_standardiser(const SortedScores& sorted, bool standardised_already);

/// The function's score for each item. An item has none when it lacks all of its scores or, if unscored items
/// are dropped, any of them.
std::vector<double> combine_scores(const Scorer& function, std::span<const std::vector<double>> columns,
                                   std::span<const Standardiser> standardisers, Unscored unscored);

}  // namespace termcover
