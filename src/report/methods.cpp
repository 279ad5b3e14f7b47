#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "report/wording.hpp"

namespace termcover {
namespace {

std::string describe_tests(const Findings& findings) {
    const Study& study = findings.study;
    const CandidateOptions& limits = findings.analysis.options.candidates;
    const std::string_view noun = entity_noun(study);
    std::set<std::string_view> sources;
    for (const Term& term : study.collection->terms) {
        sources.insert(term.collection);
    }
    sources.erase("");
    std::string text = fmt::format("Of {}{}, the {} with {} to {} in the universe of {} were ",
                                   counted(study.term_count(), "annotation term"),
                                   sources.empty() ? "" : fmt::format(" ({})", fmt::join(sources, ", ")),
                                   grouped(findings.analysis.enrichment.tested.size()), limits.min_size,
                                   counted(limits.max_size, noun), counted(study.entities.size(), noun));
    const std::string experiments = counted(study.experiments.size(), "experiment");
    if (study.from_scores) {
        const bool given = std::ranges::any_of(study.experiments, [](const Experiment& experiment) {
            return !experiment.scores.empty() && experiment.scores.front().log_fdr;
        });
        text += fmt::format("judged by their p-values from [name the tool] in {}, with {}. ", experiments,
                            given ? "that tool's false discovery rates (FDR)"
                                  : "Benjamini-Hochberg false discovery rates (FDR) within each experiment");
    } else {
        text += fmt::format(
            "tested for over-representation among the hits of {} with the one-sided Fisher exact "
            "test{}. False discovery rates (FDR) were computed within each experiment over all "
            "tested terms by the Benjamini-Hochberg method. ",
            experiments, study.backgrounds.size() > 0 ? ", each against its own background" : "");
    }
    return text + fmt::format(
                      "Terms with FDR ≤ {}{} in at least one experiment were candidates ({} after "
                      "merging terms with identical members). ",
                      limits.max_fdr,
                      study.from_scores ? "" : " and at least " + counted(limits.min_hits, "hit"),
                      grouped(findings.analysis.candidates.terms.size()));
}

std::string describe_search(const Findings& findings) {
    static constexpr std::array algorithms{"memetic", "NSGA-II", "MOEA/D", "MACO", "NSPSO"};
    const Analysis& analysis = findings.analysis;
    const QualityOptions& quality = analysis.options.quality;
    const SearchOptions& search = analysis.options.optimiser;
    std::string text = fmt::format(
        "A non-redundant set of them was chosen with termcover {}, which implements Stukalov's optimal "
        "enriched-set "
        "cover (OptEnrichedSetCover.jl): it balances the terms' enrichment against their pairwise "
        "redundancy{} "
        "(α = {}, β = {}, ε = {:.4g}, Δ = {}, w_r = {}, w_u = {}, w_c = {}; {} search with seed {} and "
        "effort {}{}). ",
        findings.version,
        findings.study.from_scores ? "" : ", the hits left uncovered and the non-hits covered",
        quality.discount(), quality.beta, analysis.model.epsilon(), quality.delta, quality.weights().w_r,
        quality.weights().w_u, quality.weights().w_c,
        algorithms.at(static_cast<std::size_t>(search.algorithm)), search.seed, search.effort,
        analysis.front.cut_short ? ", ended early" : "");
    if (search.max_terms) {
        text += fmt::format("Covers were limited to {}. ", counted(*search.max_terms, "term"));
    }
    if (!analysis.candidates.included.empty() || !analysis.candidates.excluded.empty()) {
        text += fmt::format("Beforehand, we required {} and excluded {}. ",
                            counted(analysis.candidates.included.size(), "term"),
                            grouped(analysis.candidates.excluded.size()));
    }
    return text + fmt::format("We report {}, which has {}.",
                              findings.shows_optimum()
                                  ? "the best-scoring cover found"
                                  : fmt::format("cover {} of the {} on the Pareto front", findings.shown + 1,
                                                analysis.front.covers.size()),
                              counted(findings.cover().terms.size(), "term"));
}

}  // namespace

std::string methods_paragraph(const Findings& findings) {
    std::string text = describe_tests(findings) + describe_search(findings);
    if (findings.stability.resamples > 0) {
        text += fmt::format(
            " Stability was assessed by repeating the tests and the selection on {}, each of which kept "
            "a hit with probability {}.",
            counted(findings.stability.resamples, "resample"), resampled_share);
    }
    return text;
}

}  // namespace termcover
