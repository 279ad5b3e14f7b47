#pragma once

#include <cmath>

#include "storage/codec.hpp"
#include "termcover/study/study.hpp"

// What formats 1 and 2 of study.bin have in common. Users keep such files, so none of this may change, nor
// the numbers of DropReason.

namespace termcover {

void describe_collection(auto& code, auto& collection, auto& term_genes) {
    code.list(collection.terms, [&](auto& term) { code(term.id, term.name, term.collection); });
    code(collection.genes);
    code.sets(term_genes, collection.genes.size());
    code.list(collection.filters,
              [&](auto& filter) { code(filter.source, filter.filter, filter.terms, filter.rows); });
}

void describe_study(auto& code, auto& study) {
    code(study.entities, study.entity_labels, study.gene_count, study.seen_gene_count, study.term_gene_count,
         study.term_seen_count, study.from_scores);
    code.sets(study.term_entities, study.entities.size());
    code.sets(study.backgrounds, study.entities.size());
    code.list(study.experiments, [&](auto& experiment) {
        code(experiment.name, experiment.background);
        code.set(experiment.hits, study.entities.size());
        code.list(experiment.scores, [&](auto& score) {
            code.index(score.term, study.term_count());
            code(score.log_p, score.log_fdr);
        });
    });
    code(study.account.notes);
    code.list(study.account.lists, [&](auto& list) {
        code(list.role, list.name, list.supplied, list.distinct, list.observed, list.annotated, list.used,
             list.respelled);
        code.list(list.dropped, [&](auto& dropped) { code(dropped.id, dropped.line, dropped.reason); });
    });
}

inline bool is_log_probability(double value) {
    return std::isfinite(value) && value <= 0;
}

/// Throws an InputError unless the study has what the rest of the library takes for granted.
void check_study(const Study& study);

}  // namespace termcover
