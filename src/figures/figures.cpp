#include "figures/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "explain/overlaps.hpp"
#include "plot/dot_plot.hpp"
#include "plot/heatmap.hpp"
#include "plot/xy_chart.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

enum CellState : std::int8_t { significant = -1, not_significant, no_overlap, not_testable };

std::string empty_figure(const Findings& findings) {
    return Canvas().finish(420, figure_margin, {"The cover is empty", why_empty(findings)});
}

/// Names, with the id where two terms share a name, and the weight where it is not 1.
template <class Terms>
std::vector<std::string> labels_of(const Study& study, const Terms& terms) {
    std::map<std::string_view, int> uses;
    for (const WeightedTerm& entry : terms) {
        ++uses[study.term(entry.term).name];
    }
    std::vector<std::string> labels;
    labels.reserve(terms.size());
    for (const WeightedTerm& entry : terms) {
        const Term& term = study.term(entry.term);
        labels.push_back(term.name + (uses[term.name] > 1 ? " (" + term.id + ")" : "") +
                         (entry.weight != 1 ? fmt::format(" [weight {:.2g}]", entry.weight) : ""));
    }
    return labels;
}

/// One scale for every figure of a cover. It is logarithmic when a few extreme results would pale the rest.
ColourScale significance_colours(const Findings& findings) {
    const double low = std::clamp(-std::log10(findings.analysis.options.candidates.max_fdr), 0.0, 300.0);
    double high = low + 1;
    for (const SelectedTerm& selected : findings.explanation.selected) {
        high = std::max(high, -decimal_log(findings.best_test(selected.term).log_fdr));
    }
    const bool logarithmic = high > 12;
    return {"−log10 FDR", {logarithmic ? std::max(low, 1.0) : low, high, logarithmic}};
}

CellState state_of(const Study& study, ExperimentIndex experiment, const TermTest& test) {
    if (test.significant) {
        return significant;
    }
    if (study.from_scores) {
        return test.log_p < 0 ? not_significant : no_overlap;
    }
    if (test.term_size == 0 || study.experiments[experiment].hits.empty()) {
        return not_testable;
    }
    return test.overlap == 0 ? no_overlap : not_significant;
}

}  // namespace

std::string omissions(const Findings& findings, std::size_t terms, std::size_t experiments) {
    const std::size_t all_terms = findings.explanation.selected.size();
    const std::size_t all_experiments = findings.study.experiments.size();
    std::string note;
    if (terms < all_terms) {
        note = fmt::format("Shown: the strongest {} of {}. ", grouped(terms),
                           counted(all_terms, "selected term"));
    }
    if (experiments < all_experiments) {
        note += fmt::format("Of {} experiments, these are the {} in which the terms are most significant.",
                            grouped(all_experiments), grouped(experiments));
    }
    return note;
}

std::string heatmap_figure(const Findings& findings, const TermMatrix& matrix) {
    if (matrix.terms.empty()) {
        return empty_figure(findings);
    }
    const Study& study = findings.study;
    Heatmap heatmap{
        .caption = {"Significance of each selected term in each experiment",
                    omissions(findings, matrix.terms.size(), matrix.experiments.size()), false},
        .rows = labels_of(study, matrix.terms),
        .cells = std::vector<HeatmapCell>(matrix.terms.size() * matrix.experiments.size()),
        .colour = significance_colours(findings),
        .states = {{"not significant", Mark::square, colours::grey},
                   {study.from_scores ? "no p-value below 1" : "no overlap", Mark::square, colours::white},
                   {"not testable", Mark::slashed_square, colours::white}},
        .row_tree = matrix.term_tree,
        .column_tree = matrix.experiment_tree};
    for (std::size_t column = 0; column < matrix.experiments.size(); ++column) {
        const ExperimentIndex experiment = matrix.experiments[column];
        heatmap.columns.push_back(study.experiments[experiment].name);
        for (std::size_t row = 0; row < matrix.terms.size(); ++row) {
            const TermTest& test = findings.analysis.enrichment.test(matrix.terms[row].term, experiment);
            heatmap.cells[row * matrix.experiments.size() + column] = {
                static_cast<float>(-decimal_log(test.log_fdr)), state_of(study, experiment, test)};
        }
    }
    if (std::ranges::count(heatmap.cells, not_testable, &HeatmapCell::state) == 0) {
        heatmap.states.pop_back();
    }
    return draw_heatmap(heatmap);
}

std::string dot_plot_figure(const Findings& findings) {
    const Study& study = findings.study;
    const std::span<const SelectedTerm> all = findings.explanation.selected;
    if (all.empty()) {
        return empty_figure(findings);
    }
    const auto terms = all.first(std::min(all.size(), findings.options.figure_terms));
    const bool several = study.experiments.size() > 1;
    DotPlot plot{.caption = {"Each selected term in its best experiment",
                             omissions(findings, terms.size(), study.experiments.size()), false},
                 .x_title = study.from_scores ? "−log10 p" : "Fold enrichment",
                 .size_title = study.from_scores ? "Term size" : "Hits in the term",
                 .remark_title = several ? "Best experiment" : "",
                 .colour = significance_colours(findings)};
    const std::vector<std::string> labels = labels_of(study, terms);
    for (std::size_t row = 0; row < terms.size(); ++row) {
        const TermIndex term = terms[row].term;
        const TermTest& test = findings.best_test(term);
        const double fold =
            test.overlap == 0 ? 0 : fold_enrichment(study, findings.best_experiment(term), test);
        plot.dots.push_back({labels[row], several ? findings.best_name(term) : "",
                             study.from_scores ? -decimal_log(test.log_p) : fold,
                             static_cast<double>(study.from_scores ? test.term_size : test.overlap),
                             test.significant ? std::optional(-decimal_log(test.log_fdr)) : std::nullopt});
    }
    if (!std::ranges::all_of(plot.dots, [](const Dot& dot) { return dot.value.has_value(); })) {
        plot.caption.note += "A grey dot is not significant.";
    }
    return draw_dot_plot(plot);
}

std::string front_figure(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const bool folded = analysis.options.optimiser.objectives == 2;
    const auto point_of = [&](const Cover& cover) {
        const Quality& quality = cover.quality;
        return folded ? Point{quality.folded_r, quality.folded_e} : Point{quality.q_r, quality.q_e_tilde};
    };
    XyChart chart{
        .caption = {"The Pareto front of enrichment against redundancy",
                    folded ? "" : "The front has four objectives, and is shown in two.", false},
        .x = {folded ? "Redundancy (folded_r)" : "Redundancy (q_r)", false, 0},
        .y = {fmt::format("Enrichment score ({}), lower is better", folded ? "folded_e" : "q_e_tilde")},
        .series = {{.name = "Cover on the front", .mark = Mark::dot, .radius = 2.2}}};
    std::ranges::transform(analysis.front.covers, std::back_inserter(chart.series.front().points), point_of);
    const auto mark = [&](const std::string& name, const Cover& cover, Colour colour) {
        chart.series.push_back({fmt::format("{} ({})", name, counted(cover.terms.size(), "term")),
                                {point_of(cover)},
                                Mark::diamond,
                                colour,
                                6.5});
    };
    mark("Optimum", analysis.optimum(), series_colour(1));
    if (!findings.shows_optimum()) {
        mark(fmt::format("Cover {}", findings.shown + 1), findings.cover(), colours::ink);
    }
    return draw_xy_chart(chart);
}

}  // namespace termcover
