#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plot/scale.hpp"

namespace termcover {

struct Dot {
    std::string name;    ///< To the left of its row.
    std::string remark;  ///< To the right of it.
    double x = 0;
    double size = 0;              ///< A count, shown as the dot's size.
    std::optional<double> value;  ///< Shown as its colour; grey without one.
};

struct DotPlot {
    Caption caption;
    std::vector<Dot> dots;  ///< One row each.
    std::string x_title;
    std::string size_title;
    std::string remark_title;
    ColourScale colour;
};

/// The plot as SVG. Its x axis is logarithmic when the values are positive and far apart.
std::string draw_dot_plot(const DotPlot& plot);

}  // namespace termcover
