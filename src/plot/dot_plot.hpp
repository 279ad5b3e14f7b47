#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plot/scale.hpp"

namespace termcover {

struct Dot {
    std::size_t row = 0;
    double x = 0;
    double size = 0;              ///< A count, shown as the dot's size.
    std::optional<double> value;  ///< Shown as its colour; the dot is white without one.
    std::size_t arm = 0;          ///< A position in the colour scale's arms.
};

/// Named rows, with dots along one axis.
struct DotPlot {
    Caption caption;
    std::vector<std::string> rows;
    std::vector<std::string> row_notes;  ///< Small type below the name of each row; or empty.
    std::vector<std::string> remarks;    ///< To the right of each row; or empty.
    std::vector<Dot> dots;
    std::string x_title;
    std::string size_title;
    std::string remark_title;
    std::string white_title;  ///< What a white dot means.
    ColourScale colour;
    Sheet sheet;
    /// If they are given, these name the two sides of 0, and the axis prints no signs.
    std::string left_title;
    std::string right_title;
};

/// The plot as SVG. Its x axis is logarithmic when the values are positive and far apart.
std::string draw_dot_plot(const DotPlot& plot);

}  // namespace termcover
