#include "figures/figures.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "report/wording.hpp"

namespace termcover {
namespace {

struct MatrixFigure {
    std::string_view name;
    std::string (*draw)(const Findings&, const TermMatrix&);
    bool (*applies)(const Findings&) = [](const Findings&) { return true; };
};

constexpr std::array matrix_figures{
    MatrixFigure{"dot_plot", &dot_plot_figure}, MatrixFigure{"heatmap", heatmap_figure},
    MatrixFigure{"best_experiment", best_experiment_figure,
                 [](const Findings& findings) {
                     return figure_columns(findings.study, figure_options(findings.options)).size() > 1;
                 }},
    MatrixFigure{"genes", gene_figure, [](const Findings& findings) {
                     return !findings.study.from_scores || findings.study.scores_have_hits;
                 }}};

std::string empty_figure(const Findings& findings) {
    const Caption caption = findings.explanation.selected.empty()
                                ? Caption{"The cover is empty", why_empty(findings)}
                                : Caption{"No selected term is significant in these experiments"};
    const Sheet sheet = sheet_of(findings);
    return Canvas().finish(sheet.units(sheet.width.value_or(100)), figure_margin, caption, sheet);
}

}  // namespace

Sheet sheet_of(const Findings& findings) {
    return {figure_options(findings.options).width, figure_options(findings.options).font_size};
}

std::vector<std::string> figure_names(const Findings& findings) {
    std::vector<std::string> names;
    for (const MatrixFigure& figure : matrix_figures) {
        if (figure.applies(findings)) {
            names.emplace_back(figure.name);
        }
    }
    names.emplace_back("front");
    return names;
}

std::string draw_figure(const Findings& findings, std::string_view name) {
    if (name == "front") {
        return front_figure(findings);
    }
    const auto* figure = std::ranges::find(matrix_figures, name, &MatrixFigure::name);
    assert(figure != matrix_figures.end());
    const TermMatrix matrix = arrange(findings, findings.explanation.selected);
    return matrix.rows.empty() ? empty_figure(findings) : figure->draw(findings, matrix);
}

}  // namespace termcover
