#pragma once

#include <string>
#include <vector>

#include "termcover/ranking/results.hpp"

namespace termcover {

/// The most data sets that get curves, or a column of the heatmap. The tables have them all.
constexpr std::size_t most_drawn_datasets = 12;

constexpr std::string_view ties_are_steps =
    "Tied scores are drawn as a step: their positives count once the whole tie is taken.";

struct RankingFigure {
    enum class Topic { curves, tiers, positives };

    Topic topic;
    std::string name;  ///< Of its file. It holds no text of the user's.
    std::string svg;
};

/// A figure that `stands_alone`, outside the page, states the conventions below its chart.
std::vector<RankingFigure> draw_ranking_figures(const RankingResults& results, bool stands_alone);

}  // namespace termcover
