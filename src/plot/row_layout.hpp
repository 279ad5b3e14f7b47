#pragma once

#include <string>
#include <vector>

#include "plot/axes.hpp"
#include "plot/legend.hpp"

namespace termcover {

/// Rows draw closer as they grow in number, so that a figure still fits a page.
constexpr int usual_row_height(std::size_t rows) {
    return rows <= 12 ? 20 : rows <= 30 ? 18 : 14;
}

/// What a plot with named rows asks of the layout.
struct RowRequest {
    const std::vector<std::string>& names;
    const std::vector<std::string>& notes;  ///< Small type below each name; or empty.
    int row_height = 18;                    ///< A row grows where its name needs more.
    double least_body = 0;                  ///< The narrowest that the data can be drawn.
    double body = 0;                        ///< The width that suits the data.
    double beside_body = 0;                 ///< Room for a tree or for remarks, to the right of the data.
    double overhang = 0;                    ///< How far names above the data lean out to the right.
};

/// Shares a sheet's width among the names of the rows, the data and the legend. Where the width is short,
/// the names wrap and the data draw closer; then the legend moves from the right side to the bottom.
class RowLayout {
public:
    RowLayout(const RowRequest& request, Legend legend, const Sheet& sheet);

    /// Where the data start. It is a whole number, as the edges of the rows are.
    double left() const { return left_; }
    double body_width() const { return body_; }
    int height() const { return edges_.back(); }
    int row_top(std::size_t row) const { return edges_[row]; }
    int row_height(std::size_t row) const { return edges_[row + 1] - edges_[row]; }
    double row_middle(std::size_t row) const { return row_top(row) + row_height(row) / 2.0; }

    /// The legend, whose dots can only be sized once the data's width is known.
    Legend& legend() { return legend_; }
    /// How far the names above the data lean out, which also depends on the data's width.
    void set_overhang(double overhang) { overhang_ = overhang; }

    /// Draws the names, and opens the group "cells" for the data. For a page's script, its `data-layout`
    /// has the frame's left and top, the width of a column and the edges of the rows.
    void begin(Canvas& canvas, const Frame& frame, double column_width) const;
    /// Closes that group, adds the legend, and gives the SVG. `bottom` is the lowest y that the plot used.
    std::string finish(Canvas& canvas, const Frame& frame, double bottom, const Caption& caption) const;

private:
    /// Returns the width for the names.
    double share_width(const RowRequest& request);

    Legend legend_;
    Sheet sheet_;
    bool legend_beside_ = true;
    double beside_body_;
    double overhang_;
    double left_ = 0;
    double body_ = 0;
    std::vector<std::vector<std::string>> names_;  ///< The lines of each row.
    std::vector<std::vector<std::string>> notes_;
    std::vector<int> edges_{0};  ///< Where each row starts, then where the last one ends.
};

}  // namespace termcover
