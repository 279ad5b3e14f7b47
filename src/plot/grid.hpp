#pragma once

#include <string>
#include <vector>

#include "plot/heatmap.hpp"
#include "plot/row_layout.hpp"

namespace termcover {

/// The names above a heatmap: level where they fit, slanted where there is room, and else upright.
class ColumnLabels {
public:
    explicit ColumnLabels(const Heatmap& heatmap);

    int least_width() const { return least_width_; }
    int best_width() const { return best_width_; }
    /// How far the names lean out past the last of the columns, when those have this width.
    double overhang(int width) const;
    double height(int width) const;
    void draw(Canvas& canvas, const Frame& frame, int width) const;

private:
    double angle(int width) const;

    std::vector<std::vector<std::string>> lines_;
    TextStyle style_;
    double longest_ = 0;
    double tallest_ = 0;
    int least_width_ = 0;
    int best_width_ = 0;
};

/// All that the two kinds of heatmap share: the names, the trees, the legend and the places of the cells.
class CellGrid {
public:
    /// `heatmap` must outlive the grid.
    CellGrid(const Heatmap& heatmap, Legend legend);

    const Frame& frame() const { return frame_; }
    /// Its corners are whole numbers.
    Frame cell(std::size_t row, std::size_t column) const;
    /// The side of the largest square that fits in every cell.
    int narrowest_side() const;
    Legend& legend() { return rows_.legend(); }

    /// The cells are drawn between these two calls. The second gives the SVG.
    void begin(Canvas& canvas) const;
    std::string finish(Canvas& canvas) const;

private:
    const Heatmap& heatmap_;
    ColumnLabels columns_;
    RowLayout rows_;
    int column_width_;
    Frame frame_;
};

}  // namespace termcover
