#include "plot/legend.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "plot/text.hpp"

namespace termcover {
namespace {

constexpr double gap = 16;
constexpr double title_height = 13;
constexpr double tick_size = 9;
constexpr double bar_length = 90;
constexpr double bar_pitch = 10;
/// Half of a tick's label can stand out past each end of a bar.
constexpr double bar_overhang = 10;
constexpr double dot_pitch = 24;

/// Places items from left to right, and starts a new row when one is full.
class Flow {
public:
    Flow(Point corner, double width) : corner_(corner), width_(width) {}

    Point place(double width, double height) {
        if (used_.x > 0 && used_.x + width > width_) {
            end_row();
        }
        const Point at{corner_.x + used_.x, corner_.y + used_.y};
        used_.x += width + gap;
        row_height_ = std::max(row_height_, height);
        return at;
    }

    void end_row() {
        used_ = {0, height()};
        row_height_ = 0;
    }

    double height() const { return used_.y + row_height_; }

private:
    Point corner_;
    double width_;
    Point used_;
    double row_height_ = 0;
};

/// A tick of a colour bar. With an exponent, its label is a power of ten.
struct BarTick {
    double value = 0;
    std::string label;
    std::string exponent;
};

std::vector<BarTick> ticks_of(const ColourScale& bar) {
    std::vector<BarTick> ticks;
    const auto add_power = [&](double digits) {
        ticks.push_back(digits < 3.5 ? BarTick{digits, fmt::format("{:.2g}", std::pow(10, -digits))}
                                     : BarTick{digits, "10", fmt::format("−{:.0f}", digits)});
    };
    if (bar.probabilities && (bar.scale.low < 3.5 || bar.scale.low == std::round(bar.scale.low))) {
        add_power(bar.scale.low);
    }
    std::vector<Tick> round = bar.scale.ticks();
    // Of two labels that collide, the earlier is drawn. The top of the scale matters most, so it goes first.
    std::ranges::reverse(round);
    for (const Tick& tick : round) {
        if (!bar.probabilities) {
            ticks.push_back({tick.value, tick.label});
        } else if (tick.value == std::round(tick.value)) {
            add_power(tick.value);
        }
    }
    return ticks;
}

void draw_ticks(Canvas& canvas, const ColourScale& bar, Point start) {
    constexpr double exponent_size = 7;
    std::vector<std::pair<double, double>> taken;
    for (const BarTick& tick : ticks_of(bar)) {
        const double x = start.x + bar_length * bar.scale.share(tick.value);
        const double base = text_width(tick.label, tick_size);
        const double half = (base + text_width(tick.exponent, exponent_size)) / 2;
        if (std::ranges::none_of(
                taken, [&](auto other) { return std::abs(other.first - x) < other.second + half + 3; })) {
            taken.emplace_back(x, half);
            canvas.line({x, start.y}, {x, start.y + 2.5}, colours::ink, 0.6);
            canvas.text({x - half, start.y + 10}, tick.label, {.size = tick_size});
            canvas.text({x - half + base, start.y + 7.3}, tick.exponent, {.size = exponent_size});
        }
    }
}

/// The room for the names of the arms, which stand to the right of their bars.
double names_width(const ColourScale& bar) {
    double width = bar_overhang;
    for (const Arm& arm : bar.arms) {
        width = std::max(width, text_width(arm.name, tick_size) + 4);
    }
    return width;
}

double width_of(const ColourScale& bar) {
    return std::max(text_width(bar.title, label_size), bar_length + names_width(bar));
}

double width_of(const SizeScale& sizes) {
    return std::max(text_width(sizes.title, label_size),
                    dot_pitch * static_cast<double>(sizes.ticks().size()));
}

double width_of(const LegendKey& key, double label_width) {
    return 2 * key.radius + 5 + label_width;
}

void draw_bars(Canvas& canvas, Flow& flow, const ColourScale& bar) {
    constexpr int steps = 30;
    constexpr double step = bar_length / steps;
    const std::vector<Arm> arms = bar.arms.empty() ? std::vector<Arm>{{"", bar.ramp}} : bar.arms;
    const Point at =
        flow.place(width_of(bar), title_height + bar_pitch * static_cast<double>(arms.size()) + 24);
    canvas.text({at.x, at.y + 5}, bar.title);
    double top = at.y + title_height;
    for (const Arm& arm : arms) {
        // Each slice runs on under the next, so that no viewer shows a seam between them.
        for (int i = 0; i < steps; ++i) {
            canvas.fill(fmt::format("M{0} {1}h{2}v{3}h-{2}z", snapped(at.x + i * step), snapped(top),
                                    std::min(2, steps - i) * step, bar_pitch - 1),
                        ramp_colour(arm.ramp, i / (steps - 1.0)));
        }
        canvas.text({at.x + bar_length + 4, top + bar_pitch / 2 - 0.5}, arm.name, {.size = tick_size});
        top += bar_pitch;
    }
    draw_ticks(canvas, bar, {at.x, top - 1});
}

void draw_sizes(Canvas& canvas, Flow& flow, const SizeScale& sizes) {
    const double radius = sizes.largest_radius;
    const Point at = flow.place(width_of(sizes), title_height + 2 * radius + 20);
    canvas.text({at.x, at.y + 5}, sizes.title);
    double x = at.x + 6;
    for (const Tick& tick : sizes.ticks()) {
        canvas.circle({x, at.y + title_height + radius}, sizes(tick.value), colours::white, colours::ink);
        canvas.text({x, at.y + title_height + 2 * radius + 7}, tick.label,
                    {.anchor = Anchor::middle, .size = tick_size});
        x += dot_pitch;
    }
}

}  // namespace

void draw_mark(Canvas& canvas, Mark mark, Point centre, Colour colour, double radius) {
    const auto [x, y] = centre;
    switch (mark) {
        case Mark::square:
        case Mark::slashed_square:
            canvas.rectangle({x - radius, y - radius}, 2 * radius, 2 * radius, colour, 0x9a9a9a);
            if (mark == Mark::slashed_square) {
                canvas.line({x - radius, y + radius}, {x + radius, y - radius}, colours::muted, 0.8);
            }
            break;
        case Mark::dot:
        case Mark::ring:
            canvas.circle(centre, radius, mark == Mark::dot ? colour : colours::white, colour);
            break;
        case Mark::diamond:
            canvas.fill(
                fmt::format("M{0} {1}l{2} {2}l-{2} {2}l-{2}-{2}z", snapped(x), snapped(y - radius), radius),
                colour);
            break;
        case Mark::cross:
            canvas.stroke(fmt::format("M{0} {1}l{2} {2}m0-{2}l-{2} {2}", snapped(x - radius),
                                      snapped(y - radius), 2 * radius),
                          colour, 0.7);
            break;
        case Mark::line:
        case Mark::dashed_line:
            canvas.line({x - radius, y}, {x + radius, y}, colour, 1.6, mark == Mark::dashed_line);
            break;
    }
}

double narrowest_width(const Legend& legend) {
    double width =
        std::max(legend.bar ? width_of(*legend.bar) : 0, legend.sizes ? width_of(*legend.sizes) : 0);
    for (const LegendKey& key : legend.keys) {
        width = std::max(width, width_of(key, text_width(key.label, label_size)));
    }
    return width;
}

double draw_legend(Canvas& canvas, const Legend& legend, Point corner, double width) {
    Flow flow(corner, width);
    canvas.open_group("legend");
    if (legend.bar) {
        draw_bars(canvas, flow, *legend.bar);
    }
    if (legend.sizes) {
        draw_sizes(canvas, flow, *legend.sizes);
    }
    flow.end_row();
    for (const LegendKey& key : legend.keys) {
        if (key.label.empty()) {
            continue;
        }
        const auto lines = wrap_text(key.label, width - width_of(key, 0) + 1, label_size);
        const double height = block_height(lines) + 3;
        const Point at = flow.place(width_of(key, text_width(lines, label_size)), height);
        draw_mark(canvas, key.mark, {at.x + key.radius, at.y + height / 2}, key.colour, key.radius);
        canvas.text({at.x + width_of(key, 0), at.y + height / 2}, lines);
    }
    canvas.close_group();
    return flow.height();
}

}  // namespace termcover
