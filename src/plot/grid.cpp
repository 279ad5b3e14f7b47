#include "plot/grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>

#include "plot/text.hpp"

namespace termcover {
namespace {

constexpr double tree_depth = 28;
constexpr double longest_slanted = 130;
constexpr double longest_line = 330;
constexpr double slant = 0.71;  // The sine and the cosine of 45°.

int row_height(const Heatmap& heatmap) {
    if (heatmap.gene_columns) {
        return 13;
    }
    return heatmap.texts.empty() ? usual_row_height(heatmap.rows.size()) : 20;
}

RowRequest request_of(const Heatmap& heatmap, const ColumnLabels& columns) {
    const auto count = static_cast<double>(heatmap.columns.size());
    return {.names = heatmap.rows,
            .notes = heatmap.row_notes,
            .row_height = row_height(heatmap),
            .least_body = count * columns.least_width(),
            .body = count * columns.best_width(),
            .beside_body = heatmap.row_tree.empty() ? 0 : tree_depth,
            .overhang =
                std::max(columns.overhang(columns.least_width()), columns.overhang(columns.best_width()))};
}

/// Draws a dendrogram. `nodes` has the places of its leaves: x runs along the heatmap's side, and y away from
/// it.
void draw_tree(Canvas& canvas, const std::vector<Dendrogram::Merge>& tree, std::vector<Point> nodes,
               bool sideways) {
    double tallest = 1e-9;
    for (const Dendrogram::Merge& merge : tree) {
        tallest = std::max(tallest, merge.height);
    }
    std::string path;
    for (const Dendrogram::Merge& merge : tree) {
        assert(merge.first < nodes.size() && merge.second < nodes.size());
        const Point first = nodes[merge.first];
        const Point second = nodes[merge.second];
        // Heights are drawn by their square roots, since the many low merges would otherwise run together.
        const double level = nodes.front().y + 2 + (tree_depth - 6) * std::sqrt(merge.height / tallest);
        path += fmt::format(fmt::runtime(sideways ? "M{1} {0}H{2}V{3}H{4}" : "M{0} {1}V{2}H{3}V{4}"),
                            snapped(first.x), snapped(first.y), snapped(level), snapped(second.x),
                            snapped(second.y));
        nodes.push_back({(first.x + second.x) / 2, level});
    }
    canvas.stroke(path, colours::muted, 0.7);
}

}  // namespace

ColumnLabels::ColumnLabels(const Heatmap& heatmap) {
    const bool are_long = text_width(heatmap.columns, label_size) > longest_slanted;
    style_ = {.size = heatmap.gene_columns || are_long ? small_size : label_size,
              .italic = heatmap.gene_columns};
    for (const std::string& name : heatmap.columns) {
        // A second line widens every column, so only a very long name gets one.
        lines_.push_back(wrap_text(name, longest_line, style_.size));
        longest_ = std::max(longest_, text_width(lines_.back(), style_.size));
        tallest_ = std::max(tallest_, 1.1 * style_.size * static_cast<double>(lines_.back().size()));
    }
    double least = heatmap.gene_columns ? tallest_ : std::max(tallest_ + (are_long ? 3 : 0), 12.0);
    for (const std::string& text : heatmap.texts) {
        least = std::max(least, text_width(text, label_size) + 6);
    }
    const auto count = static_cast<double>(lines_.size());
    const double level = longest_ + 7;
    const double usual = count <= 4 ? 30 : count <= 14 ? 22 : 16;
    const bool few_and_short = level <= 70 && level * count <= 260;
    least_width_ = static_cast<int>(std::ceil(least));
    best_width_ = static_cast<int>(
        std::ceil(heatmap.gene_columns ? least + 2 : std::max({least, usual, few_and_short ? level : 0})));
}

double ColumnLabels::angle(int width) const {
    if (longest_ + 3 <= width) {
        return 0;
    }
    return !style_.italic && longest_ < longest_slanted && slant * width >= tallest_ - 1.5 ? 45 : 90;
}

double ColumnLabels::overhang(int width) const {
    double most = 0;
    for (std::size_t column = 0; column < lines_.size() && angle(width) == 45; ++column) {
        const double to_edge = width * (static_cast<double>(lines_.size() - column) - 0.5);
        most = std::max(most, slant * text_width(lines_[column], style_.size) - to_edge);
    }
    return most;
}

double ColumnLabels::height(int width) const {
    const double turn = angle(width);
    return std::ceil(turn == 0 ? tallest_ + 3 : turn == 45 ? slant * longest_ + 9 : longest_ + 4);
}

void ColumnLabels::draw(Canvas& canvas, const Frame& frame, int width) const {
    TextStyle style = style_;
    style.angle = angle(width);
    style.anchor = style.angle == 0 ? Anchor::middle : Anchor::start;
    const double lift = style.angle == 0 ? tallest_ / 2 + 3 : style.angle == 45 ? 6 : 4;
    canvas.open_group("column-labels");
    for (std::size_t column = 0; column < lines_.size(); ++column) {
        canvas.text({frame.left + width * (static_cast<double>(column) + 0.5), frame.top - lift},
                    lines_[column], style);
    }
    canvas.close_group();
}

CellGrid::CellGrid(const Heatmap& heatmap, Legend legend)
    : heatmap_(heatmap),
      columns_(heatmap),
      rows_(request_of(heatmap, columns_), std::move(legend), heatmap.sheet),
      column_width_(static_cast<int>(rows_.body_width() / static_cast<double>(heatmap.columns.size()))),
      frame_{rows_.left(), figure_margin + columns_.height(column_width_),
             column_width_ * static_cast<double>(heatmap.columns.size()),
             static_cast<double>(rows_.height())} {
    assert(!heatmap.columns.empty() && heatmap.cells.size() == heatmap.rows.size() * heatmap.columns.size());
    assert(heatmap.texts.empty() || heatmap.texts.size() == heatmap.cells.size());
    rows_.set_overhang(columns_.overhang(column_width_));
}

Frame CellGrid::cell(std::size_t row, std::size_t column) const {
    return {frame_.left + column_width_ * static_cast<double>(column), frame_.top + rows_.row_top(row),
            static_cast<double>(column_width_), static_cast<double>(rows_.row_height(row))};
}

int CellGrid::narrowest_side() const {
    return std::min(column_width_, row_height(heatmap_));
}

void CellGrid::begin(Canvas& canvas) const {
    columns_.draw(canvas, frame_, column_width_);
    rows_.begin(canvas, frame_, column_width_);
}

std::string CellGrid::finish(Canvas& canvas) const {
    draw_outline(canvas, frame_);
    std::vector<Point> leaves;
    for (std::size_t row = 0; row < heatmap_.rows.size(); ++row) {
        leaves.push_back({frame_.top + rows_.row_middle(row), frame_.right() + 3});
    }
    draw_tree(canvas, heatmap_.row_tree, leaves, true);
    leaves.clear();
    for (std::size_t column = 0; column < heatmap_.columns.size(); ++column) {
        leaves.push_back({cell(0, column).left + column_width_ / 2.0, frame_.bottom() + 3});
    }
    draw_tree(canvas, heatmap_.column_tree, leaves, false);
    return rows_.finish(canvas, frame_, frame_.bottom() + (heatmap_.column_tree.empty() ? 0 : tree_depth),
                        heatmap_.caption);
}

}  // namespace termcover
