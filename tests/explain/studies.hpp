#pragma once

#include "support/planted_study.hpp"
#include "termcover/pipeline/analysis.hpp"

namespace termcover::testing {

/// The planted study as another tool would report it: our own p-values, with or without each term's genes.
/// The genes are only some of the hits, as in a leading edge.
inline Study planted_scores(unsigned seed, bool with_genes) {
    const Analysis tested = prepare(planted_study(seed));
    Study study = tested.study;
    for (ExperimentIndex j{0}; j < study.experiments.size(); ++j) {
        for (const TermIndex term : tested.enrichment.tested) {
            TermScore score{term, tested.enrichment.test(term, j).log_p};
            if (with_genes) {
                score.hits = tested.study.hits_of(term, j);
                score.hits.resize((3 * score.hits.size() + 3) / 4);
                score.nes = 1.5;
            }
            study.experiments[j].scores.push_back(score);
        }
        study.experiments[j].hits.clear();
    }
    study.from_scores = true;
    study.scores_have_hits = with_genes;
    return study;
}

}  // namespace termcover::testing
