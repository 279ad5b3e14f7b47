#include "termcover/pipeline/analysis.hpp"

#include <algorithm>
#include <utility>

#include "search/deadline.hpp"
#include "termcover/gsea/gsea.hpp"

namespace termcover {
namespace {

/// Takes a cover's terms off the candidates. Included terms belong to the first cover only.
void remove_terms(Candidates& candidates, const Cover& cover) {
    candidates.included.clear();
    std::erase_if(candidates.terms, [&](TermIndex term) {
        return std::ranges::any_of(cover.terms, [&](const WeightedTerm& used) { return used.term == term; });
    });
}

}  // namespace

const Cover& Analysis::chosen() const {
    if (!options.optimiser.size || front.sizes.empty()) {
        return optimum();
    }
    const auto longer = std::ranges::upper_bound(front.sizes, *options.optimiser.size, {},
                                                 [](const Cover& cover) { return cover.terms.size(); });
    return longer == front.sizes.begin() ? *longer : *(longer - 1);
}

Analysis prepare(Study study, const AnalysisOptions& options, const Monitor& monitor) {
    validate(options);
    run_gsea(study, {options.candidates.min_size, options.candidates.max_size, options.optimiser.seed},
             monitor);
    Enrichment enrichment = enrich(study, options.candidates, SizeRule::background, monitor);
    QualityModel model(study, enrichment, options.quality);
    const std::vector<bool>& eligible =
        model.method() == Method::evidence ? enrichment.significant_study_wide : enrichment.significant;
    Candidates candidates =
        select_candidates(study, enrichment, eligible, model.relevance(), options.choices);
    AnalysisOptions in_force = options;
    in_force.quality = model.options();
    return {in_force, std::move(study), std::move(enrichment), std::move(model), std::move(candidates)};
}

Analysis analyse(Study study, const AnalysisOptions& options, const Monitor& monitor) {
    Analysis analysis = prepare(std::move(study), options, monitor);
    // One deadline for all the searches.
    const Monitor timed = with_time_limit(monitor, options.optimiser.time_limit);
    analysis.front = find_front(analysis.model, analysis.candidates, options.optimiser, timed);

    SearchOptions unproved = options.optimiser;
    unproved.prove = 0;
    Candidates unused = analysis.candidates;
    while (analysis.further_covers.size() + 1 < options.covers && !analysis.front.cut_short) {
        remove_terms(unused,
                     analysis.further_covers.empty() ? analysis.chosen() : analysis.further_covers.back());
        Front next = find_optimum(analysis.model, unused, unproved, timed);
        analysis.front.cut_short = next.cut_short;
        if (next.covers.front().terms.empty()) {
            break;
        }
        analysis.further_covers.push_back(std::move(next.covers.front()));
    }
    return analysis;
}

}  // namespace termcover
