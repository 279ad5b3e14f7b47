#include "plot/heatmap.hpp"

#include <fmt/compile.h>

#include <span>

#include "plot/grid.hpp"

namespace termcover {
namespace {

Colour colour_of(const Heatmap& heatmap, const HeatmapCell& cell) {
    return cell.state < 0 ? heatmap.colour(cell.value, cell.arm) : heatmap.states[cell.state].colour;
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
    canvas.stroke(slashes, colours::muted, 0.6);
    for (std::size_t column = 0; column < cells.size() && !heatmap.texts.empty(); ++column) {
        const Colour ink = text_colour_on(colour_of(heatmap, cells[column]));
        canvas.text({first_cell.left + width * (static_cast<double>(column) + 0.5), top + height / 2.0},
                    heatmap.texts[row * cells.size() + column],
                    {.anchor = Anchor::middle, .size = 9, .colour = ink});
    }
}

void draw_cell_edges(Canvas& canvas, const Heatmap& heatmap, const CellGrid& grid) {
    const Frame& frame = grid.frame();
    std::string path;
    for (std::size_t row = 1; row < heatmap.rows.size(); ++row) {
        path += fmt::format("M{} {}h{}", frame.left, grid.cell(row, 0).top, frame.width);
    }
    for (std::size_t column = 1; column < heatmap.columns.size(); ++column) {
        path += fmt::format("M{} {}v{}", grid.cell(0, column).left, frame.top, frame.height);
    }
    canvas.stroke(path, colours::white, 0.8);
}

}  // namespace

std::string draw_heatmap(const Heatmap& heatmap) {
    const CellGrid grid(heatmap,
                        {.bar = heatmap.colour.title.empty() ? std::nullopt : std::optional(heatmap.colour),
                         .keys = heatmap.states});
    Canvas canvas;
    grid.begin(canvas);
    for (std::size_t row = 0; row < heatmap.rows.size(); ++row) {
        draw_row(canvas, heatmap, row, grid.cell(row, 0));
    }
    for (const auto& [position, half] : heatmap.halves) {
        const Frame cell = grid.cell(position / heatmap.columns.size(), position % heatmap.columns.size());
        canvas.fill(
            fmt::format("M{0} {1}h-{2}v{3}h{2}z", cell.right(), cell.top, cell.width / 2, cell.height),
            colour_of(heatmap, half));
    }
    draw_cell_edges(canvas, heatmap, grid);
    return grid.finish(canvas);
}

}  // namespace termcover
