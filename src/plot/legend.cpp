#include "plot/legend.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "plot/text.hpp"

namespace termcover {
namespace {

constexpr double gap = 14;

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

void draw_title(Canvas& canvas, Flow& flow, const std::string& title, double width) {
    if (!title.empty()) {
        const auto lines = wrap_text(title, width, label_size);
        const double height = line_height * static_cast<double>(lines.size()) + 5;
        const Point at = flow.place(text_width(lines, label_size) - 6, height);
        canvas.text({at.x, at.y + height / 2}, lines);
    }
}

void draw_bar(Canvas& canvas, Flow& flow, const ColourScale& bar) {
    constexpr int steps = 50;
    constexpr double step = 3;
    constexpr double length = steps * step;
    const Point at = flow.place(length, 32);
    for (int i = 0; i < steps; ++i) {
        const Colour colour = ramp_colour(bar.ramp, i / (steps - 1.0));
        canvas.rectangle({at.x + i * step, at.y + 3}, step, 10, colour, colour);
    }
    double free_from = 0;
    for (const Tick& tick : bar.scale.ticks()) {
        const double x = at.x + length * bar.scale.share(tick.value);
        const double half = text_width(tick.label, 9) / 2;
        if (x - half >= free_from) {
            canvas.line({x, at.y + 13}, {x, at.y + 16}, colours::ink, 0.6);
            canvas.text({x, at.y + 22}, tick.label, {.anchor = Anchor::middle, .size = 9});
            free_from = x + half + 3;
        }
    }
}

double key_width(const LegendKey& key, double label_width) {
    return 2 * key.radius + 5 + label_width;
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
            canvas.circle(centre, radius, colour, colour);
            break;
        case Mark::diamond:
            canvas.fill(
                fmt::format("M{0} {1}l{2} {2}l-{2} {2}l-{2}-{2}z", snapped(x), snapped(y - radius), radius),
                colour);
            break;
        case Mark::line:
        case Mark::dashed_line:
            canvas.line({x - radius, y}, {x + radius, y}, colour, 1.6, mark == Mark::dashed_line);
            break;
    }
}

double draw_legend(Canvas& canvas, const Legend& legend, Point corner, double width) {
    Flow flow(corner, width);
    canvas.open_group("legend");
    if (legend.bar) {
        draw_title(canvas, flow, legend.bar->title, width);
        draw_bar(canvas, flow, *legend.bar);
        // The keys stay together: beside the bar if they all fit there, else below it.
        double needed = text_width(legend.bar->title + legend.keys_title, label_size) + 200;
        for (const LegendKey& key : legend.keys) {
            needed += key_width(key, text_width(key.label, label_size)) + gap;
        }
        if (needed > width) {
            flow.end_row();
        } else {
            flow.place(0, 0);
        }
    }
    draw_title(canvas, flow, legend.keys_title, width);
    for (const LegendKey& key : legend.keys) {
        const auto lines = wrap_text(key.label, width - key_width(key, 0), label_size);
        const double height = line_height * static_cast<double>(lines.size()) + 5;
        const Point at = flow.place(key_width(key, text_width(lines, label_size)), height);
        draw_mark(canvas, key.mark, {at.x + key.radius, at.y + height / 2}, key.colour, key.radius);
        canvas.text({at.x + key_width(key, 0), at.y + height / 2}, lines);
    }
    canvas.close_group();
    return flow.height();
}

}  // namespace termcover
