#include "figures/term_matrix.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <map>

#include "figures/matrix_order.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

/// Names, with the id where two terms share a name, and the weight where it is not 1.
std::vector<FigureRow> named_rows(const Study& study, std::span<const FigureTerm> terms,
                                  const FigureOptions& options) {
    std::map<std::string, int> uses;
    for (const FigureTerm& selected : terms) {
        ++uses[label_of(study.term(selected.term), options)];
    }
    std::vector<FigureRow> rows;
    for (const FigureTerm& selected : terms) {
        const Term& term = study.term(selected.term);
        FigureRow& row = rows.emplace_back(FigureRow{.term = selected.term});
        row.label = label_of(term, options);
        row.label += uses[row.label] > 1 ? fmt::format(" ({})", term.id) : "";
        row.label += selected.weight != 1 ? fmt::format(" [weight {:.2g}]", selected.weight) : "";
        row.label += selected.pays_price ? "" : " †";
        for (std::size_t i = 0; i < std::min(options.other_names, selected.other_names.size()); ++i) {
            row.other_names += (i == 0 ? "" : "; ") + study.term(selected.other_names[i]).name;
        }
    }
    return rows;
}

}  // namespace

std::vector<FigureTerm> figure_terms(const Findings& findings) {
    std::vector<FigureTerm> terms;
    for (const SelectedTerm& selected : findings.explanation.selected) {
        terms.push_back({{selected.term, selected.weight},
                         !findings.size || selected.pays_price(),
                         selected.other_names});
    }
    return terms;
}

std::vector<std::string> TermMatrix::row_labels() const {
    std::vector<std::string> labels(rows.size());
    std::ranges::transform(rows, labels.begin(), &FigureRow::label);
    return labels;
}

std::vector<std::string> TermMatrix::row_notes() const {
    std::vector<std::string> notes(rows.size());
    std::ranges::transform(rows, notes.begin(), &FigureRow::other_names);
    return notes;
}

TermMatrix arrange(const Analysis& analysis, std::span<const FigureTerm> terms, const FigureOptions& options,
                   MatrixLimits limits) {
    const auto kept = terms.first(std::min(terms.size(), limits.terms));
    TermMatrix matrix{named_rows(analysis.study, kept, options), figure_columns(analysis.study, options)};
    assert(!matrix.columns.empty());
    if (options.hide_empty) {
        drop_empty(analysis, matrix);
    }
    if (matrix.rows.empty()) {
        return {};
    }
    if (kept.size() < terms.size()) {
        matrix.note = fmt::format("Shown: the strongest {} of {}. ", grouped(kept.size()),
                                  counted(terms.size(), "selected term"));
    }
    if (matrix.columns.size() > limits.columns && options.experiments.empty()) {
        matrix.note +=
            fmt::format("Of {} columns, these are the {} in which the terms are most significant. ",
                        grouped(matrix.columns.size()), grouped(limits.columns));
        keep_strongest_columns(analysis, matrix, limits.columns);
    }
    if (!std::ranges::all_of(kept, &FigureTerm::pays_price)) {
        matrix.note += "† Adds less than a term usually must to be selected. ";
    }
    put_in_order(analysis, matrix, options.cluster);
    return matrix;
}

TermMatrix arrange(const Findings& findings, std::span<const FigureTerm> terms) {
    const ReportOptions& options = findings.options;
    return arrange(findings.analysis, terms, options.figure,
                   {options.figure_terms, options.figure_experiments});
}

}  // namespace termcover
