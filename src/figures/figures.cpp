#include "figures/figures.hpp"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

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

/// Of the selected term at `position`. Only letters and digits of its id go into the name of a file.
std::string running_score_name(const Findings& findings, std::size_t position) {
    constexpr std::size_t longest_id = 60;
    std::string id =
        findings.study.term(findings.explanation.selected[position].term).id.substr(0, longest_id);
    std::ranges::replace_if(id, std::not_fn(absl::ascii_isalnum), '_');
    return fmt::format("running_score/{}_{}", position + 1, id);
}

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

std::size_t running_score_count(const Findings& findings) {
    return findings.study.rankings.empty()
               ? 0
               : std::min(findings.explanation.selected.size(), findings.options.figure_terms);
}

std::vector<std::string> figure_names(const Findings& findings) {
    std::vector<std::string> names;
    for (const MatrixFigure& figure : matrix_figures) {
        if (figure.applies(findings)) {
            names.emplace_back(figure.name);
        }
    }
    names.emplace_back("front");
    for (std::size_t position = 0; position < running_score_count(findings); ++position) {
        names.push_back(running_score_name(findings, position));
    }
    return names;
}

std::string draw_figure(const Findings& findings, std::string_view name) {
    if (name == "front") {
        return front_figure(findings);
    }
    for (std::size_t position = 0; position < running_score_count(findings); ++position) {
        if (name == running_score_name(findings, position)) {
            return running_score_figure(findings, findings.explanation.selected[position].term);
        }
    }
    const auto* figure = std::ranges::find(matrix_figures, name, &MatrixFigure::name);
    assert(figure != matrix_figures.end());
    const TermMatrix matrix = arrange(findings, findings.explanation.selected);
    return matrix.rows.empty() ? empty_figure(findings) : figure->draw(findings, matrix);
}

}  // namespace termcover
