#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "figures/clustering.hpp"
#include "plot/legend.hpp"

namespace termcover {

struct HeatmapCell {
    float value = 0;
    /// A position in Heatmap::states, for a cell that shows a state in place of its value.
    std::int8_t state = -1;
};

struct Heatmap {
    Caption caption;
    std::vector<std::string> rows;
    std::vector<std::string> columns;
    std::vector<HeatmapCell> cells;  ///< Row after row.
    std::vector<std::string> texts;  ///< Printed in the cells, row after row; or empty.
    ColourScale colour;
    std::vector<LegendKey> states;            ///< Squares, plain or slashed.
    std::vector<Dendrogram::Merge> row_tree;  ///< Over the rows as they are given; or empty.
    std::vector<Dendrogram::Merge> column_tree;
};

/// The heatmap as SVG. For a page's script, the group "cells" has the frame's left and top, the width of a
/// column and the edges of the rows in its `data-layout`.
std::string draw_heatmap(const Heatmap& heatmap);

}  // namespace termcover
