#pragma once

#include <string>
#include <vector>

#include "plot/scale.hpp"

namespace termcover {

/// The rectangle that holds a chart's data.
struct Frame {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    double right() const { return left + width; }
    double bottom() const { return top + height; }
};

/// Grid lines, ticks and a title below the frame. Returns the lowest y that it used.
double draw_x_axis(Canvas& canvas, const Frame& frame, const Scale& scale, const std::string& title);

/// The room that `draw_y_axis` needs to the left of a frame of this height.
double y_axis_width(const Scale& scale, const std::string& title, double frame_height);
void draw_y_axis(Canvas& canvas, const Frame& frame, const Scale& scale, const std::string& title);

/// Wrapped names, one for each row of a chart. A row is as high as its name needs.
struct RowLabels {
    std::vector<std::vector<std::string>> lines;
    std::vector<int> edges{0};  ///< Where each row starts, then where the last one ends.
    double width = 0;           ///< With the gap to the frame.

    RowLabels(const std::vector<std::string>& names, int least_height);

    double middle(std::size_t row) const { return (edges[row] + edges[row + 1]) / 2.0; }
    /// Right-aligned, to the left of the frame.
    void draw(Canvas& canvas, const Frame& frame) const;
};

}  // namespace termcover
