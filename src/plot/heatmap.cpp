#include "plot/heatmap.hpp"

#include <fmt/compile.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>

#include "plot/axes.hpp"
#include "plot/text.hpp"

namespace termcover {
namespace {

constexpr double tree_depth = 32;
constexpr double text_size = 9;

/// Names above the columns: level when they fit, slanted when they are short, else upright and wrapped.
struct ColumnLabels {
    std::vector<std::vector<std::string>> lines;
    int column_width = 0;
    double angle = 0;
    double height = line_height;
    double overhang = 0;

    ColumnLabels(const std::vector<std::string>& names, int least_width) : column_width(least_width) {
        double longest = 0;
        for (const std::string& name : names) {
            // A third line would widen every column, so long names get longer lines first.
            const double measure = std::clamp(0.6 * text_width(name, label_size), 200.0, 360.0);
            lines.push_back(wrap_text(name, measure, label_size));
            longest = std::max(longest, 1.04 * text_width(lines.back(), label_size));
            column_width = std::max(column_width, static_cast<int>(line_height * lines.back().size()) + 3);
        }
        if (longest + 4 > column_width) {
            angle = longest < 130 ? 45 : 90;
            overhang = angle == 45 ? 0.71 * longest : 0;
            height = std::ceil(angle == 45 ? overhang + 4 : longest);
        }
    }

    void draw(Canvas& canvas, const Frame& frame) const {
        canvas.open_group("column-labels");
        for (std::size_t column = 0; column < lines.size(); ++column) {
            const double x = frame.left + column_width * (static_cast<double>(column) + 0.5);
            canvas.text({x, frame.top - (angle == 0 ? 9 : 6)}, lines[column],
                        {.anchor = angle == 0 ? Anchor::middle : Anchor::start, .angle = angle});
        }
        canvas.close_group();
    }
};

Colour colour_of(const Heatmap& heatmap, const HeatmapCell& cell) {
    return cell.state < 0 ? heatmap.colour(cell.value) : heatmap.states[cell.state].colour;
}

/// One path for each colour, with equal neighbours joined, keeps a million cells within a few megabytes.
void draw_row(Canvas& canvas, const Heatmap& heatmap, std::size_t row, const Frame& first_cell) {
    struct Path {
        std::string data;
        int x = 0;
    };
    std::map<Colour, Path> paths;
    std::string slashes;
    const auto cells = std::span(heatmap.cells).subspan(row * heatmap.columns.size(), heatmap.columns.size());
    const auto width = static_cast<int>(first_cell.width);
    const auto height = static_cast<int>(first_cell.height);
    const auto top = static_cast<int>(first_cell.top);
    for (std::size_t start = 0, end = 0; start < cells.size(); start = end) {
        const Colour colour = colour_of(heatmap, cells[start]);
        const int x = static_cast<int>(first_cell.left) + width * static_cast<int>(start);
        int length = 0;
        for (; end < cells.size() && colour_of(heatmap, cells[end]) == colour; ++end, length += width) {
            if (cells[end].state >= 0 && heatmap.states[cells[end].state].mark == Mark::slashed_square) {
                slashes += fmt::format(FMT_COMPILE("M{} {}l-{} {}"), x + length + width, top, width, height);
            }
        }
        if (colour != colours::white) {
            Path& path = paths[colour];
            path.data += fmt::format(FMT_COMPILE("m{} {}h{}v{}h-{}z"), x - path.x,
                                     path.data.empty() ? top : 0, length, height, length);
            path.x = x;
        }
    }
    for (const auto& [colour, path] : paths) {
        canvas.fill(path.data, colour);
    }
    canvas.stroke(slashes, colours::muted, 0.8);
    for (std::size_t column = 0; column < cells.size() && !heatmap.texts.empty(); ++column) {
        const Colour ink = text_colour_on(colour_of(heatmap, cells[column]));
        canvas.text({first_cell.left + width * (static_cast<double>(column) + 0.5), top + height / 2.0},
                    heatmap.texts[row * cells.size() + column],
                    {.anchor = Anchor::middle, .size = text_size, .colour = ink});
    }
}

void draw_grid(Canvas& canvas, const Frame& frame, const std::vector<int>& row_edges, int column_width) {
    std::string path;
    for (const int edge : row_edges) {
        path += fmt::format("M{} {}h{}", frame.left, frame.top + edge, frame.width);
    }
    for (int x = 0; x < frame.width; x += column_width) {
        path += fmt::format("M{} {}v{}", frame.left + x, frame.top, frame.height);
    }
    canvas.stroke(path, 0xf0f0f0, 0.8);
    canvas.stroke(fmt::format("M{0} {1}h{2}v{3}h-{2}z", frame.left, frame.top, frame.width, frame.height),
                  colours::muted, 0.8);
}

/// `nodes` starts as the leaves: x runs along the heatmap's side, and y away from it.
void draw_tree(Canvas& canvas, const std::vector<Dendrogram::Merge>& tree, std::vector<Point> nodes,
               bool sideways) {
    double tallest = 1e-9;
    for (const Dendrogram::Merge& merge : tree) {
        tallest = std::max(tallest, merge.height);
    }
    std::string path;
    for (const Dendrogram::Merge& merge : tree) {
        const Point first = nodes[merge.first];
        const Point second = nodes[merge.second];
        // The root spreads out the close merges, which would otherwise run together.
        const double level = nodes.front().y + 2 + (tree_depth - 6) * std::sqrt(merge.height / tallest);
        path += fmt::format(fmt::runtime(sideways ? "M{1} {0}H{2}V{3}H{4}" : "M{0} {1}V{2}H{3}V{4}"),
                            snapped(first.x), snapped(first.y), snapped(level), snapped(second.x),
                            snapped(second.y));
        nodes.push_back({(first.x + second.x) / 2, level});
    }
    canvas.stroke(path, colours::muted, 0.7);
}

int least_column_width(const Heatmap& heatmap) {
    double width = heatmap.columns.size() <= 4 ? 34 : heatmap.columns.size() <= 16 ? 24 : 16;
    for (const std::string& text : heatmap.texts) {
        width = std::max(width, text_width(text, text_size) + 10);
    }
    return static_cast<int>(width);
}

}  // namespace

std::string draw_heatmap(const Heatmap& heatmap) {
    const RowLabels rows(heatmap.rows, heatmap.rows.size() <= 30 || !heatmap.texts.empty() ? 22 : 15);
    const ColumnLabels columns(heatmap.columns, least_column_width(heatmap));
    const double column_width = columns.column_width;
    const Frame frame{figure_margin + rows.width, figure_margin + columns.height + 6,
                      column_width * static_cast<double>(heatmap.columns.size()),
                      static_cast<double>(rows.edges.back())};
    Canvas canvas;
    rows.draw(canvas, frame);
    columns.draw(canvas, frame);

    canvas.open_group(
        "cells", fmt::format("{} {} {} {}", frame.left, frame.top, column_width, fmt::join(rows.edges, " ")));
    std::vector<Point> row_leaves;
    for (std::size_t row = 0; row < heatmap.rows.size(); ++row) {
        const double height = rows.edges[row + 1] - rows.edges[row];
        draw_row(canvas, heatmap, row, {frame.left, frame.top + rows.edges[row], column_width, height});
        row_leaves.push_back({frame.top + rows.middle(row), frame.right() + 3});
    }
    std::vector<Point> column_leaves;
    for (std::size_t column = 0; column < heatmap.columns.size(); ++column) {
        column_leaves.push_back(
            {frame.left + column_width * (static_cast<double>(column) + 0.5), frame.bottom() + 3});
    }
    draw_grid(canvas, frame, rows.edges, columns.column_width);
    draw_tree(canvas, heatmap.row_tree, row_leaves, true);
    draw_tree(canvas, heatmap.column_tree, column_leaves, false);
    canvas.close_group();

    const double right =
        frame.right() + std::max(columns.overhang, heatmap.row_tree.empty() ? 0 : tree_depth);
    const double width = std::max(right, figure_margin + legend_width) + figure_margin;
    const double legend_top = frame.bottom() + (heatmap.column_tree.empty() ? 0 : tree_depth) + figure_margin;
    const double legend_height = draw_legend(canvas, {.bar = heatmap.colour, .keys = heatmap.states},
                                             {figure_margin, legend_top}, width - 2 * figure_margin);
    return canvas.finish(width, legend_top + legend_height + figure_margin, heatmap.caption);
}

}  // namespace termcover
