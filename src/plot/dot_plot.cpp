#include "plot/dot_plot.hpp"

#include <algorithm>
#include <cmath>

#include "plot/axes.hpp"
#include "plot/legend.hpp"
#include "plot/text.hpp"

namespace termcover {
namespace {

constexpr double largest_radius = 9;

Scale x_scale(const std::vector<Dot>& dots) {
    std::vector<double> values(dots.size());
    std::transform(dots.begin(), dots.end(), values.begin(), [](const Dot& dot) { return dot.x; });
    std::sort(values.begin(), values.end());
    if (!values.empty() && values.front() > 0 && values.back() > 8 * values.front()) {
        return fit_scale(values, true);
    }
    values.push_back(0);
    return {0, fit_scale(values).high};
}

double radius_of(double size, double largest) {
    constexpr double least_radius = 2;  // Enough to show a colour.
    return least_radius + (largest_radius - least_radius) * std::sqrt(size / largest);
}

/// Up to five round counts across the range.
std::vector<LegendKey> size_keys(double smallest, double largest) {
    std::vector<LegendKey> keys;
    for (const Tick& tick : Scale{std::min(smallest, largest / 6), largest, true}.ticks()) {
        if (tick.value >= 1) {
            keys.push_back({tick.label, Mark::dot, colours::muted, radius_of(tick.value, largest)});
        }
    }
    for (std::size_t next = 1; keys.size() > 5; ++next) {
        keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(next));
    }
    return keys;
}

}  // namespace

std::string draw_dot_plot(const DotPlot& plot) {
    std::vector<std::string> names;
    double remark_width = text_width(plot.remark_title, label_size) * 1.1;
    double largest = 1;
    double smallest = HUGE_VAL;
    for (const Dot& dot : plot.dots) {
        names.push_back(dot.name);
        remark_width = std::max(remark_width, text_width(dot.remark, label_size) * 1.04);
        largest = std::max(largest, dot.size);
        smallest = std::min(smallest, std::max(dot.size, 1.0));
    }
    const RowLabels rows(names, plot.dots.size() <= 30 ? 22 : 18);
    const Frame frame{figure_margin + rows.width, figure_margin + (plot.remark_title.empty() ? 0 : 14), 220,
                      static_cast<double>(rows.edges.back())};
    const Scale x = x_scale(plot.dots);
    const double remark_left = frame.right() + 10;

    Canvas canvas;
    rows.draw(canvas, frame);
    const double legend_top = draw_x_axis(canvas, frame, x, plot.x_title) + figure_margin;
    canvas.line({frame.left, frame.top}, {frame.left, frame.bottom()}, colours::ink, 0.8);
    canvas.text({remark_left, frame.top - 8}, plot.remark_title, {.bold = true});
    for (std::size_t row = 0; row < plot.dots.size(); ++row) {
        const Dot& dot = plot.dots[row];
        const double y = frame.top + rows.middle(row);
        canvas.line({frame.left, y}, {frame.right(), y}, colours::grid, 0.8);
        canvas.circle({frame.left + frame.width * x.share(dot.x), y}, radius_of(dot.size, largest),
                      dot.value ? plot.colour(*dot.value) : colours::grey, colours::ink);
        canvas.text({remark_left, y}, dot.remark, {.colour = colours::muted});
    }
    const double width = std::max(remark_left + remark_width, figure_margin + legend_width) + figure_margin;
    const double legend_height =
        draw_legend(canvas, {plot.colour, plot.size_title, size_keys(smallest, largest)},
                    {figure_margin, legend_top}, width - 2 * figure_margin);
    return canvas.finish(width, legend_top + legend_height + figure_margin, plot.caption);
}

}  // namespace termcover
