#include "figures/figures.hpp"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cassert>

#include "explain/term_hits.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

bool always(const Findings& /*findings*/) {
    return true;
}

bool has_several_columns(const Findings& findings) {
    return figure_columns(findings.study, findings.options.figure).size() > 1;
}

bool has_genes(const Findings& findings) {
    return has_hits(findings.study);
}

TermMatrix usual_matrix(const Findings& findings) {
    return arrange(findings, figure_terms(findings));
}

struct MatrixFigure {
    std::string_view name;
    bool (*applies)(const Findings&);
    TermMatrix (*matrix)(const Findings&);
    std::string (*draw)(const Findings&, const TermMatrix&);
};

constexpr auto matrix_figures = std::to_array<MatrixFigure>({
    {"dot_plot", always, usual_matrix, dot_plot_figure},
    {"heatmap", always, usual_matrix, heatmap_figure},
    {"best_experiment", has_several_columns, usual_matrix, best_experiment_figure},
    {"genes", has_genes, gene_matrix, gene_figure},
});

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
    return {findings.options.figure.width, findings.options.figure.font_size};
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
    const TermMatrix matrix = figure->matrix(findings);
    return matrix.rows.empty() ? empty_figure(findings) : figure->draw(findings, matrix);
}

}  // namespace termcover
