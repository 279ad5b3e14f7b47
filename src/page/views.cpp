#include "page/views.hpp"

#include <algorithm>
#include <cassert>

#include "explain/selected_terms.hpp"

namespace termcover {
namespace {

// A browser stays quick up to about this size of heatmap.
constexpr std::size_t most_cells = 1'000'000;
constexpr std::size_t most_on_a_side = 2000;

std::vector<FigureTerm> terms_of_size(const Findings& findings, std::size_t position) {
    const Analysis& analysis = findings.analysis;
    const Cover& cover = analysis.front.sizes[position];
    assert(findings.pays_price[position].size() == cover.terms.size());
    std::vector<FigureTerm> terms;
    for (std::size_t i = 0; i < cover.terms.size(); ++i) {
        terms.push_back({cover.terms[i], findings.pays_price[position][i] != 0});
    }
    if (findings.options.figure.other_names > 0) {
        const std::vector<SelectedTerm> selected = outline(analysis, cover);
        for (FigureTerm& entry :
             std::span(terms).first(std::min(terms.size(), findings.options.figure_terms))) {
            entry.other_names = other_names(analysis, findings.explanation, selected, entry.term);
        }
    }
    return terms;
}

/// A thousand columns in the study's order would show no pattern, so such a matrix is clustered.
std::optional<TermMatrix> whole_matrix(const Findings& findings, std::span<const FigureTerm> terms) {
    assert(!terms.empty());
    FigureOptions options = findings.options.figure;
    if (terms.size() <= findings.options.figure_terms &&
        figure_columns(findings.study, options).size() <= findings.options.figure_experiments) {
        return std::nullopt;
    }
    if (findings.study.experiments.size() > 100) {
        options.cluster = Clustered::both;
    }
    const std::size_t rows = std::min(terms.size(), most_on_a_side);
    return arrange(findings.analysis, terms, options, {rows, std::min(most_on_a_side, most_cells / rows)});
}

}  // namespace

Views::Views(const Findings& findings) {
    const std::vector<FigureTerm> own_terms = figure_terms(findings);
    const std::vector<Cover>& sizes = findings.analysis.front.sizes;
    for (std::size_t position = 0; position < sizes.size(); ++position) {
        if (const std::size_t size = sizes[position].terms.size(); size != own_terms.size() && size > 0) {
            covers.push_back({&sizes[position], terms_of_size(findings, position)});
        }
    }
    if (!own_terms.empty()) {
        own = std::ranges::count_if(
            covers, [&](const CoverView& view) { return view.terms.size() < own_terms.size(); });
        covers.insert(covers.begin() + static_cast<std::ptrdiff_t>(*own), {&findings.cover(), own_terms});
        whole = whole_matrix(findings, own_terms);
    }
    for (CoverView& view : covers) {
        view.matrix = arrange(findings, view.terms);
    }
}

}  // namespace termcover
