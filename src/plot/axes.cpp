#include "plot/axes.hpp"

#include <algorithm>
#include <cmath>

#include "plot/text.hpp"

namespace termcover {
namespace {

constexpr double title_size = 11;
constexpr double tick_length = 4;
constexpr double label_gap = 6;

double block_height(const std::vector<std::string>& lines) {
    return 12.5 * static_cast<double>(lines.size());
}

}  // namespace

double draw_x_axis(Canvas& canvas, const Frame& frame, const Scale& scale, const std::string& title) {
    double free_from = 0;
    for (const Tick& tick : scale.ticks()) {
        const double x = frame.left + frame.width * scale.share(tick.value);
        const double half = text_width(tick.label, label_size) / 2;
        canvas.line({x, frame.top}, {x, frame.bottom()}, colours::grid, 0.8);
        if (x - half >= free_from) {
            canvas.line({x, frame.bottom()}, {x, frame.bottom() + tick_length}, colours::ink, 0.8);
            canvas.text({x, frame.bottom() + 12}, tick.label, {.anchor = Anchor::middle});
            free_from = x + half + label_gap;
        }
    }
    canvas.line({frame.left, frame.bottom()}, {frame.right(), frame.bottom()}, colours::ink, 0.8);
    const auto lines = wrap_text(title, frame.width, title_size);
    canvas.text({frame.left + frame.width / 2, frame.bottom() + 23 + block_height(lines) / 2}, lines,
                {.anchor = Anchor::middle, .size = title_size});
    return frame.bottom() + 23 + block_height(lines);
}

double y_axis_width(const Scale& scale, const std::string& title, double frame_height) {
    double widest = 0;
    for (const Tick& tick : scale.ticks()) {
        widest = std::max(widest, text_width(tick.label, label_size));
    }
    return std::ceil(widest + 2 * label_gap + block_height(wrap_text(title, frame_height, title_size)));
}

void draw_y_axis(Canvas& canvas, const Frame& frame, const Scale& scale, const std::string& title) {
    for (const Tick& tick : scale.ticks()) {
        const double y = frame.bottom() - frame.height * scale.share(tick.value);
        canvas.line({frame.left, y}, {frame.right(), y}, colours::grid, 0.8);
        canvas.line({frame.left - tick_length, y}, {frame.left, y}, colours::ink, 0.8);
        canvas.text({frame.left - label_gap, y}, tick.label, {.anchor = Anchor::end});
    }
    canvas.line({frame.left, frame.top}, {frame.left, frame.bottom()}, colours::ink, 0.8);
    const auto lines = wrap_text(title, frame.height, title_size);
    const double x = frame.left - y_axis_width(scale, title, frame.height) + block_height(lines) / 2;
    canvas.text({x, frame.top + frame.height / 2}, lines,
                {.anchor = Anchor::middle, .angle = 90, .size = title_size});
}

RowLabels::RowLabels(const std::vector<std::string>& names, int least_height) {
    constexpr double measure = 300;
    for (const std::string& name : names) {
        lines.push_back(wrap_text(name, measure, label_size));
        const int needed = static_cast<int>(line_height * static_cast<double>(lines.back().size())) + 4;
        edges.push_back(edges.back() + std::max(least_height, needed));
        width = std::max(width, text_width(lines.back(), label_size));
    }
    // The slack is for viewers that have to fall back on a wider font.
    width = std::ceil(1.04 * width + label_gap);
}

void RowLabels::draw(Canvas& canvas, const Frame& frame) const {
    canvas.open_group("row-labels");
    for (std::size_t row = 0; row < lines.size(); ++row) {
        canvas.text({frame.left - label_gap, frame.top + middle(row)}, lines[row], {.anchor = Anchor::end});
    }
    canvas.close_group();
}

}  // namespace termcover
