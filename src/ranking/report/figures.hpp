#pragma once

#include <optional>
#include <string>
#include <vector>

#include "termcover/figures/options.hpp"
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

/// With `for_files`, each has that size and states the conventions below its chart. Without, it is for the
/// page.
std::vector<RankingFigure> draw_ranking_figures(const RankingResults& results,
                                                const std::optional<FigureOptions>& for_files);

}  // namespace termcover
