#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plot/legend.hpp"

namespace termcover {

struct ChartAxis {
    std::string title;
    bool logarithmic = false;
    std::optional<double> low;  ///< Where an end is not given, it follows the data.
    std::optional<double> high;
};

struct Series {
    std::string name;              ///< A series with no name stays out of the legend.
    std::vector<Point> points;     ///< Those that are not finite are left out.
    Mark mark = Mark::line;        ///< The two lines join the points in their order; other marks stand alone.
    std::optional<Colour> colour;  ///< By default `series_colour` of its position.
    double radius = 2.5;
};

struct XyChart {
    Caption caption;
    ChartAxis x;
    ChartAxis y;
    std::vector<Series> series;  ///< Later ones are drawn on top, each in a group of class "series".
    double width = 400;          ///< Of the frame alone. A sheet's width takes its place.
    double height = 280;
    Sheet sheet;
};

/// A line or scatter chart as SVG. Line points that fall on the same spot are drawn once.
std::string draw_xy_chart(const XyChart& chart);

}  // namespace termcover
