#include "plot/xy_chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "plot/axes.hpp"

namespace termcover {
namespace {

Scale scale_of(const ChartAxis& axis, const std::vector<Series>& all, double Point::*coordinate) {
    std::vector<double> values;
    for (const std::optional<double>& end : {axis.low, axis.high}) {
        if (end) {
            values.push_back(*end);
        }
    }
    for (const Series& series : all) {
        for (const Point& point : series.points) {
            values.push_back(point.*coordinate);
        }
    }
    const Scale fitted = fit_scale(values, axis.logarithmic);
    return {axis.low.value_or(fitted.low), axis.high.value_or(fitted.high), axis.logarithmic};
}

Frame frame_of(const XyChart& chart, const Scale& y) {
    constexpr double least_width = 120;
    constexpr double room_for_axis = 70;
    const double whole = chart.sheet.width ? chart.sheet.units(*chart.sheet.width) : 0;
    const double height = chart.sheet.width
                              ? std::max(whole - room_for_axis, least_width) * chart.height / chart.width
                              : chart.height;
    const double left = figure_margin + y_axis_width(y, chart.y.title, height);
    return {left, figure_margin,
            chart.sheet.width ? std::max(whole - left - 2 * figure_margin, least_width) : chart.width,
            height};
}

std::string path_through(const std::vector<Point>& points) {
    std::string path;
    Point last;
    for (const Point& point : points) {
        if (path.empty() || &point == &points.back() ||
            std::hypot(point.x - last.x, point.y - last.y) > 0.25) {
            fmt::format_to(std::back_inserter(path), "{}{} {}", path.empty() ? 'M' : 'L', snapped(point.x),
                           snapped(point.y));
            last = point;
        }
    }
    return path;
}

}  // namespace

std::string draw_xy_chart(const XyChart& chart) {
    const Scale x = scale_of(chart.x, chart.series, &Point::x);
    const Scale y = scale_of(chart.y, chart.series, &Point::y);
    const Frame frame = frame_of(chart, y);
    Canvas canvas;
    const double axis_end = draw_x_axis(canvas, frame, x, chart.x.title);
    draw_y_axis(canvas, frame, y, chart.y.title, frame.left - figure_margin);

    Legend legend;
    for (std::size_t position = 0; position < chart.series.size(); ++position) {
        const Series& series = chart.series[position];
        const Colour colour = series.colour.value_or(series_colour(position));
        const bool joined = series.mark == Mark::line || series.mark == Mark::dashed_line;
        std::vector<Point> placed;
        for (const Point& point : series.points) {
            if (std::isfinite(point.x) && std::isfinite(point.y)) {
                placed.push_back({frame.left + frame.width * x.share(point.x),
                                  frame.bottom() - frame.height * y.share(point.y)});
            }
        }
        canvas.open_group("series");
        if (joined) {
            canvas.stroke(path_through(placed), colour, 1.6, series.mark == Mark::dashed_line);
        } else {
            for (const Point& point : placed) {
                draw_mark(canvas, series.mark, point, colour, series.radius);
            }
        }
        canvas.close_group();
        if (!series.name.empty()) {
            legend.keys.push_back({series.name, series.mark, colour, joined ? 9 : series.radius});
        }
    }
    const double width = frame.right() + 2 * figure_margin;
    const double legend_top = axis_end + 8;
    const double legend_height = draw_legend(canvas, legend, {frame.left, legend_top}, frame.width);
    return canvas.finish(width, legend_top + legend_height + figure_margin, chart.caption, chart.sheet);
}

}  // namespace termcover
