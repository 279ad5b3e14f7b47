#pragma once

#include <string>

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

void draw_outline(Canvas& canvas, const Frame& frame);

/// Grid lines, ticks and a title below the frame. Returns the lowest y that it used.
double draw_x_axis(Canvas& canvas, const Frame& frame, const Scale& scale, const std::string& title);

/// The room that `draw_y_axis` needs to the left of a frame of this height.
double y_axis_width(const Scale& scale, const std::string& title, double frame_height);
/// The title stands at the far side of `width`, so that those of stacked frames line up.
void draw_y_axis(Canvas& canvas, const Frame& frame, const Scale& scale, const std::string& title,
                 double width);

}  // namespace termcover
