// The figures of terms against experiments.

#include <algorithm>

#include "figures/encoding.hpp"
#include "figures/figures.hpp"
#include "plot/dot_plot.hpp"

namespace termcover {
namespace {

Heatmap grid_of(const Findings& findings, const TermMatrix& matrix) {
    const Encoding encoding(findings.analysis, matrix, false);
    Heatmap grid{.caption = {"Each selected term in each experiment", matrix.note, false},
                 .rows = matrix.row_labels(),
                 .colour = encoding.colour(),
                 .states = Encoding::states(),
                 .row_tree = matrix.row_tree,
                 .column_tree = matrix.column_tree,
                 .row_notes = matrix.row_notes(),
                 .size_title = encoding.size_title(),
                 .sheet = sheet_of(findings)};
    for (const FigureColumn& column : matrix.columns) {
        grid.columns.push_back(column.label);
    }
    grid.cells.reserve(matrix.rows.size() * matrix.columns.size());
    for (const FigureRow& row : matrix.rows) {
        for (const FigureColumn& column : matrix.columns) {
            const std::vector<ExperimentIndex> shown = shown_results(findings.analysis, row.term, column);
            if (shown.size() > 1) {
                grid.halves[grid.cells.size()] = encoding.cell(row.term, shown.back());
            }
            grid.cells.push_back(encoding.cell(row.term, shown.front()));
        }
    }
    for (const Encoding::State state : {Encoding::not_significant, Encoding::not_tested}) {
        if (std::ranges::count(grid.cells, state, &HeatmapCell::state) == 0) {
            grid.states[state].label.clear();
        }
    }
    return grid;
}

}  // namespace

std::string dot_plot_figure(const Findings& findings, const TermMatrix& matrix) {
    return matrix.columns.size() == 1 ? best_experiment_figure(findings, matrix)
                                      : draw_dot_heatmap(grid_of(findings, matrix));
}

std::string heatmap_figure(const Findings& findings, const TermMatrix& matrix) {
    return draw_heatmap(grid_of(findings, matrix));
}

std::string best_experiment_figure(const Findings& findings, const TermMatrix& matrix) {
    const Analysis& analysis = findings.analysis;
    const Encoding encoding(analysis, matrix, true);
    const bool several = matrix.columns.size() > 1;
    DotPlot plot{.caption = {several ? "Each selected term in its best experiment" : "The selected terms",
                             matrix.note, false},
                 .rows = matrix.row_labels(),
                 .row_notes = matrix.row_notes(),
                 .x_title = encoding.effect_title(),
                 .size_title = encoding.size_title(),
                 .remark_title = several ? "Best experiment" : "",
                 .white_title = "Not significant",
                 .colour = encoding.colour(),
                 .sheet = sheet_of(findings)};
    if (encoding.is_mirrored()) {
        plot.left_title = "Down";
        plot.right_title = "Up";
    }
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
        const auto& [term, label, other_names, best] = matrix.rows[row];
        if (several) {
            plot.remarks.push_back(
                experiment_label(findings.study.experiments[best], findings.options.figure));
        }
        for (const ExperimentIndex experiment :
             several ? std::vector{best} : shown_results(analysis, term, matrix.columns.front())) {
            const HeatmapCell cell = encoding.cell(term, experiment);
            plot.dots.push_back({row, encoding.position(term, experiment), cell.size,
                                 cell.state < 0 ? std::optional<double>(cell.value) : std::nullopt,
                                 cell.arm});
        }
    }
    return draw_dot_plot(plot);
}

}  // namespace termcover
