#include "plot/dot_plot.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "plot/row_layout.hpp"
#include "plot/text.hpp"

namespace termcover {
namespace {

constexpr Colour stem_colour = 0x9a9a9a;
constexpr double remark_gap = 6;
constexpr double widest_remark = 130;

/// The axis holds 0 unless it is logarithmic. `room` is the share of it to add at each end, for the dots
/// there.
Scale x_scale(const std::vector<Dot>& dots, double room) {
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (const Dot& dot : dots) {
        low = std::min(low, dot.x);
        high = std::max(high, dot.x);
    }
    if (low > 0 && high > 10 * low) {
        const double factor = std::pow(high / low, room);
        return {low / factor, high * factor, true};
    }
    low = std::min(low, 0.0);
    high = std::max(high, 0.0);
    const double margin = room * std::max(high - low, 1e-9);
    return {low < 0 ? low - margin : 0, high > 0 || low == 0 ? high + margin : 0};
}

Legend legend_of(const DotPlot& plot, int row_height) {
    Legend legend{.bar = plot.colour,
                  .sizes = SizeScale{.title = plot.size_title, .largest_radius = row_height / 2.0 - 0.8}};
    for (const Dot& dot : plot.dots) {
        legend.sizes->include(dot.size);
    }
    if (!std::ranges::all_of(plot.dots, [](const Dot& dot) { return dot.value.has_value(); })) {
        legend.keys.push_back({plot.white_title, Mark::ring, colours::ink});
    }
    return legend;
}

}  // namespace

std::string draw_dot_plot(const DotPlot& plot) {
    assert(plot.remarks.empty() || plot.remarks.size() == plot.rows.size());
    const int row_height = usual_row_height(plot.rows.size());
    std::vector<std::string> remarks;
    double remark_width = text_width(plot.remark_title, label_size);
    for (const std::string& remark : plot.remarks) {
        remarks.push_back(shortened(remark, widest_remark, label_size));
        remark_width = std::max(remark_width, text_width(remarks.back(), label_size));
    }
    RowLayout rows({.names = plot.rows,
                    .notes = plot.row_notes,
                    .row_height = row_height,
                    .least_body = 100,
                    .body = 170,
                    .beside_body = remarks.empty() ? 0 : remark_gap + remark_width},
                   legend_of(plot, row_height), plot.sheet);
    const SizeScale& radius = *rows.legend().sizes;
    const Frame frame{rows.left(), figure_margin + (remarks.empty() && plot.left_title.empty() ? 0 : 12),
                      std::floor(rows.body_width()), static_cast<double>(rows.height())};
    const double room = radius.largest_radius + 3;
    Scale x = x_scale(plot.dots, room / (frame.width - 2 * room));
    if (!plot.left_title.empty()) {
        const double reach = std::max(-x.low, x.high);
        x = {.low = -reach, .high = reach, .mirrored = true};
    }
    const auto place = [&](double value) { return frame.left + frame.width * x.share(value); };

    Canvas canvas;
    rows.begin(canvas, frame, frame.width);
    const double bottom = draw_x_axis(canvas, frame, x, plot.x_title);
    canvas.text({frame.right() + remark_gap, frame.top - 7}, plot.remark_title);
    canvas.text({frame.left + frame.width / 4, frame.top - 7}, plot.left_title, {.anchor = Anchor::middle});
    canvas.text({frame.right() - frame.width / 4, frame.top - 7}, plot.right_title,
                {.anchor = Anchor::middle});
    for (std::size_t row = 0; row < plot.rows.size(); ++row) {
        const double y = frame.top + rows.row_middle(row);
        canvas.line({frame.left, y}, {frame.right(), y}, colours::grid, 0.7);
        if (!remarks.empty()) {
            canvas.text({frame.right() + remark_gap, y}, remarks[row], {.colour = colours::muted});
        }
    }
    if (x.low < 0 && x.high > 0) {
        canvas.line({place(0), frame.top}, {place(0), frame.bottom()}, colours::muted, 0.7);
    }
    draw_outline(canvas, frame);
    for (const Dot& dot : plot.dots) {
        assert(dot.row < plot.rows.size());
        const double y = frame.top + rows.row_middle(dot.row);
        if (!x.logarithmic) {
            canvas.line({place(0), y}, {place(dot.x), y}, stem_colour, 0.7);
        }
        canvas.circle({place(dot.x), y}, radius(dot.size),
                      dot.value ? plot.colour(*dot.value, dot.arm) : colours::white, colours::ink);
    }
    return rows.finish(canvas, frame, bottom, plot.caption);
}

}  // namespace termcover
