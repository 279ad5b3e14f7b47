#include "plot/axes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "plot/text.hpp"

namespace termcover {
namespace {

constexpr double title_size = 10;
constexpr double tick_length = 3;
constexpr double label_gap = 6;

}  // namespace

void draw_outline(Canvas& canvas, const Frame& frame) {
    canvas.stroke(fmt::format("M{0} {1}h{2}v{3}h-{2}z", snapped(frame.left), snapped(frame.top),
                              snapped(frame.width), snapped(frame.height)),
                  colours::ink, 0.7);
}

double draw_x_axis(Canvas& canvas, const Frame& frame, const Scale& scale, const std::string& title) {
    double free_from = 0;
    for (const Tick& tick : scale.ticks()) {
        const double x = frame.left + frame.width * scale.share(tick.value);
        const double half = text_width(tick.label, label_size) / 2;
        canvas.line({x, frame.top}, {x, frame.bottom()}, colours::grid, 0.7);
        if (x - half >= free_from) {
            canvas.line({x, frame.bottom()}, {x, frame.bottom() + tick_length}, colours::ink, 0.7);
            canvas.text({x, frame.bottom() + 10}, tick.label, {.anchor = Anchor::middle});
            free_from = x + half + label_gap;
        }
    }
    canvas.line({frame.left, frame.bottom()}, {frame.right(), frame.bottom()}, colours::ink, 0.7);
    const auto lines = wrap_text(title, frame.width, title_size);
    canvas.text({frame.left + frame.width / 2, frame.bottom() + 19 + block_height(lines) / 2}, lines,
                {.anchor = Anchor::middle, .size = title_size});
    return frame.bottom() + 19 + block_height(lines);
}

double y_axis_width(const Scale& scale, const std::string& title, double frame_height) {
    double widest = 0;
    for (const Tick& tick : scale.ticks()) {
        widest = std::max(widest, text_width(tick.label, label_size));
    }
    return std::ceil(widest + 2 * label_gap + block_height(wrap_text(title, frame_height, title_size)));
}

void draw_y_axis(Canvas& canvas, const Frame& frame, const Scale& scale, const std::string& title,
                 double width) {
    const std::vector<Tick> ticks = scale.ticks();
    const bool crowded = frame.height < 1.3 * line_height * static_cast<double>(ticks.size());
    for (const Tick& tick : ticks) {
        // On a short axis only the even multiples of the step are drawn, so that 0 stays.
        if (crowded && ticks.size() > 1 &&
            std::lround(tick.value / (ticks[1].value - ticks[0].value)) % 2 != 0) {
            continue;
        }
        const double y = frame.bottom() - frame.height * scale.share(tick.value);
        canvas.line({frame.left, y}, {frame.right(), y}, colours::grid, 0.7);
        canvas.line({frame.left - tick_length, y}, {frame.left, y}, colours::ink, 0.7);
        canvas.text({frame.left - label_gap, y}, tick.label, {.anchor = Anchor::end});
    }
    canvas.line({frame.left, frame.top}, {frame.left, frame.bottom()}, colours::ink, 0.7);
    const auto lines = wrap_text(title, frame.height, title_size);
    const double x = frame.left - width + block_height(lines) / 2;
    canvas.text({x, frame.top + frame.height / 2}, lines,
                {.anchor = Anchor::middle, .angle = 90, .size = title_size});
}

}  // namespace termcover
