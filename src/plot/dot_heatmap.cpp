#include <fmt/core.h>

#include "plot/grid.hpp"

namespace termcover {
namespace {

constexpr Colour cross_colour = 0x9a9a9a;
constexpr double cross_radius = 1.8;

Legend legend_of(const Heatmap& heatmap) {
    SizeScale sizes{.title = heatmap.size_title};
    for (const HeatmapCell& cell : heatmap.cells) {
        if (cell.state < 0) {
            sizes.include(cell.size);
        }
    }
    for (const auto& [position, half] : heatmap.halves) {
        sizes.include(half.size);
    }
    Legend legend{.bar = heatmap.colour, .sizes = sizes};
    for (const LegendKey& state : heatmap.states) {
        if (state.mark == Mark::slashed_square && !state.label.empty()) {
            legend.keys.push_back({state.label, Mark::cross, cross_colour, cross_radius});
        }
    }
    return legend;
}

Point centre_of(const Frame& cell) {
    return {cell.left + cell.width / 2, cell.top + cell.height / 2};
}

void draw_guides(Canvas& canvas, const Heatmap& heatmap, const CellGrid& grid) {
    const Frame& frame = grid.frame();
    std::string path;
    for (std::size_t row = 0; row < heatmap.rows.size(); ++row) {
        path += fmt::format("M{} {}h{}", frame.left, centre_of(grid.cell(row, 0)).y, frame.width);
    }
    for (std::size_t column = 0; column < heatmap.columns.size(); ++column) {
        path += fmt::format("M{} {}v{}", centre_of(grid.cell(0, column)).x, frame.top, frame.height);
    }
    canvas.stroke(path, colours::grid, 0.7);
}

}  // namespace

std::string draw_dot_heatmap(const Heatmap& heatmap) {
    CellGrid grid(heatmap, legend_of(heatmap));
    SizeScale& radius = *grid.legend().sizes;
    radius.largest_radius = grid.narrowest_side() / 2.0 - 0.8;
    Canvas canvas;
    grid.begin(canvas);
    draw_guides(canvas, heatmap, grid);
    for (std::size_t position = 0; position < heatmap.cells.size(); ++position) {
        const HeatmapCell& cell = heatmap.cells[position];
        const Point centre =
            centre_of(grid.cell(position / heatmap.columns.size(), position % heatmap.columns.size()));
        if (cell.state >= 0) {
            if (heatmap.states[cell.state].mark == Mark::slashed_square) {
                draw_mark(canvas, Mark::cross, centre, cross_colour, cross_radius);
            }
        } else if (const auto found = heatmap.halves.find(position); found != heatmap.halves.end()) {
            const HeatmapCell& half = found->second;
            canvas.half_circle(centre, radius(cell.size), true, heatmap.colour(cell.value, cell.arm),
                               colours::ink);
            canvas.half_circle(centre, radius(half.size), false, heatmap.colour(half.value, half.arm),
                               colours::ink);
        } else {
            canvas.circle(centre, radius(cell.size), heatmap.colour(cell.value, cell.arm), colours::ink);
        }
    }
    return grid.finish(canvas);
}

}  // namespace termcover
