#include "explain/stability.hpp"

#include <algorithm>

#include "explain/experiment_cover.hpp"

namespace termcover {

std::vector<Recurrence> count_recurrences(const Analysis& analysis, const Explanation& explanation,
                                          std::span<const std::vector<TermIndex>> covers) {
    std::vector<Recurrence> recurrences(explanation.selected.size());
    for (std::size_t position = 0; position < recurrences.size() && !covers.empty(); ++position) {
        const TermIndex term = explanation.selected[position].term;
        const ExperimentIndex best = explanation.terms[term].best.value();
        TermHits term_hits(analysis.study, best);
        const std::vector<EntityIndex> hits = analysis.study.hits_of(term, best);
        const auto represents_it = [&](TermIndex other) {
            if (!analysis.enrichment.test(other, best).significant) {
                return false;
            }
            const std::span<const EntityIndex> others = term_hits.of(other);
            return shares_enough(count_shared(hits, others), hits.size(), others.size());
        };
        for (const std::vector<TermIndex>& cover : covers) {
            const bool itself = std::ranges::find(cover, term) != cover.end();
            recurrences[position].itself += itself ? 1 : 0;
            recurrences[position].or_related += itself || std::ranges::any_of(cover, represents_it) ? 1 : 0;
        }
    }
    return recurrences;
}

}  // namespace termcover
