#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "plot/clustering.hpp"
#include "plot/legend.hpp"

namespace termcover {

struct HeatmapCell {
    float value = 0;
    /// A position in Heatmap::states, for a cell that shows a state in place of its value.
    std::int8_t state = -1;
    std::uint8_t arm = 0;  ///< A position in the colour scale's arms.
    float size = 0;        ///< A count, which a dot heatmap shows.
};

struct Heatmap {
    Caption caption;
    std::vector<std::string> rows;
    std::vector<std::string> columns;
    std::vector<HeatmapCell> cells;           ///< Row after row.
    std::vector<std::string> texts;           ///< Printed in the cells, row after row; or empty.
    ColourScale colour;                       ///< Without a title it stays out of the legend.
    std::vector<LegendKey> states;            ///< Squares, plain or slashed.
    std::vector<Dendrogram::Merge> row_tree;  ///< Over the rows as they are given; or empty.
    std::vector<Dendrogram::Merge> column_tree;
    std::vector<std::string> row_notes;  ///< Small type below the name of each row; or empty.
    /// By position in `cells`: a second value, which takes the right half of that cell.
    std::map<std::size_t, HeatmapCell> halves;
    std::string size_title;
    bool gene_columns = false;  ///< The columns are narrow, and their names small, upright and italic.
    Sheet sheet;
};

std::string draw_heatmap(const Heatmap& heatmap);

/// The same with a dot for each value, sized by its count. A slashed state is a cross; others stay blank.
std::string draw_dot_heatmap(const Heatmap& heatmap);

}  // namespace termcover
