#pragma once

#include <algorithm>
#include <memory>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "termcover/pipeline/analysis.hpp"

namespace termcover::testing {

using Sets = std::vector<std::set<std::size_t>>;

inline std::vector<EntityIndex> entities_of(const std::set<std::size_t>& set) {
    std::vector<EntityIndex> entities;
    entities.reserve(set.size());
    for (const std::size_t entity : set) {
        entities.emplace_back(entity);
    }
    return entities;
}

/// Terms "T0", "T1", ... over entities 0 to `entity_count` - 1, each of which is its own gene.
inline Study study_of(std::size_t entity_count, const Sets& terms, const Sets& hits) {
    auto collection = std::make_shared<TermCollection>();
    Study study;
    study.entities.resize(entity_count);
    study.gene_count = study.seen_gene_count = entity_count;
    for (const std::set<std::size_t>& term : terms) {
        collection->terms.push_back({"T" + std::to_string(collection->terms.size())});
        study.term_entities.push_back(entities_of(term));
        study.term_gene_count.push_back(term.size());
    }
    study.term_seen_count = study.term_gene_count;
    study.collection = collection;
    for (const std::set<std::size_t>& experiment : hits) {
        study.experiments.push_back(
            {"X" + std::to_string(study.experiments.size()), entities_of(experiment)});
    }
    return study;
}

/// Terms that overlap as neighbours on a ring, and three experiments whose hits follow some of them.
inline Study random_study(unsigned seed, std::size_t term_count) {
    std::mt19937 random(seed);
    const std::size_t ring = 6 * term_count;
    const std::size_t entity_count = 5 * ring;
    Sets terms(term_count);
    Sets hits(3);
    for (std::set<std::size_t>& term : terms) {
        const std::size_t start = random() % ring;
        const std::size_t size = 4 + random() % 14;
        while (term.size() < size) {
            term.insert(random() % 8 == 0 ? random() % entity_count : (start + random() % (2 * size)) % ring);
        }
        std::set<std::size_t>& experiment = hits[random() % hits.size()];
        for (const std::size_t entity : term) {
            if (random() % 10 < 6) {
                experiment.insert(entity);
            }
        }
    }
    return study_of(entity_count, terms, hits);
}

/// Like `random_study`, but each term overlaps most others, which makes the choice among them hard.
inline Study tangled_study(unsigned seed, std::size_t term_count, std::size_t spread = 40) {
    std::mt19937 random(seed);
    Sets terms(term_count);
    Sets hits(2);
    for (std::set<std::size_t>& term : terms) {
        for (const std::size_t size = 3 + random() % 7; term.size() < size;) {
            term.insert(random() % spread);
        }
    }
    for (std::size_t entity = 0; entity < spread; ++entity) {
        hits[0].insert(entity);
        hits[random() % 2].insert(entity);
    }
    return study_of(20 * spread, terms, hits);
}

/// Options under which every term with a hit is a candidate.
inline AnalysisOptions lenient_options() {
    return {.candidates = {.min_size = 1, .min_hits = 1, .max_fdr = 1}, .quality = {.epsilon = 1}};
}

}  // namespace termcover::testing
