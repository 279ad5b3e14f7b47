#include "storage/snapshot.hpp"

#include <algorithm>
#include <cmath>

#include "storage/codec.hpp"

namespace termcover {
namespace {

constexpr std::string_view signature = "termcover study\n";
constexpr std::size_t format = 1;

// These functions are format 1, with the order of Algorithm and DropReason. Users keep such files: anything
// new needs a new format number, and must leave these readable.

void describe_options(auto& code, auto& options) {
    auto& limits = options.candidates;
    code(limits.min_size, limits.max_size, limits.min_hits, limits.max_fdr);
    auto& quality = options.quality;
    if constexpr (!std::is_const_v<std::remove_reference_t<decltype(options)>>) {
        quality = {.alpha = 0, .w_r = 0, .w_u = 0, .w_c = 0, .method = Method::published};
    }
    code(*quality.alpha, quality.beta, quality.epsilon, quality.relevance_min, quality.relevance_beta,
         quality.delta, *quality.w_r, *quality.w_u, *quality.w_c, quality.k_max, quality.alpha_k);
    auto& search = options.optimiser;
    code(search.algorithm, search.objectives, search.seed, search.effort, search.front_size,
         search.max_terms);
    code(options.choices.include, options.choices.exclude, options.covers);
}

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

/// The genes of the other terms are in no report, and would double the file.
SetList<GeneIndex> genes_on_front(const Analysis& analysis) {
    std::vector<bool> on_front(analysis.study.term_count());
    for (const Cover& cover : analysis.front.covers) {
        for (const WeightedTerm& entry : cover.terms) {
            on_front[entry.term] = true;
        }
    }
    SetList<GeneIndex> genes;
    for (std::size_t term = 0; term < on_front.size(); ++term) {
        genes.push_back(on_front[term] ? analysis.study.collection->term_genes[term]
                                       : std::span<const GeneIndex>());
    }
    return genes;
}

/// What the tests take for granted of a study.
void check_study(const Study& study) {
    const auto require = Decoder::require;
    const std::size_t terms = study.term_count();
    require(study.collection->terms.size() == terms && study.collection->term_genes.size() == terms &&
            study.term_gene_count.size() == terms && study.term_seen_count.size() == terms);
    require(study.entity_labels.size() == study.entities.size() && !study.experiments.empty());
    constexpr std::size_t most_genes = 100'000'000;
    require(study.seen_gene_count <= study.gene_count && study.gene_count <= most_genes);
    for (std::size_t term = 0; term < terms; ++term) {
        const std::size_t seen = study.term_seen_count[term];
        require(seen <= std::min<std::size_t>(study.term_gene_count[term], study.seen_gene_count) &&
                study.term_gene_count[term] - seen <= study.gene_count - study.seen_gene_count);
    }
    const auto is_log_probability = [](double value) { return std::isfinite(value) && value <= 0; };
    for (const Experiment& experiment : study.experiments) {
        if (const std::optional<std::size_t> position = experiment.background) {
            require(*position < study.backgrounds.size() &&
                    std::ranges::includes(study.backgrounds[*position], experiment.hits, std::less<>()));
        }
        for (const TermScore& score : experiment.scores) {
            require(is_log_probability(score.log_p) && is_log_probability(score.log_fdr.value_or(0)));
        }
    }
    for (const ListAccount& list : study.account.lists) {
        for (const DroppedId& dropped : list.dropped) {
            require(dropped.reason >= DropReason::not_observed && dropped.reason <= DropReason::unknown_term);
        }
    }
}

}  // namespace

std::string encode_snapshot(const Analysis& analysis) {
    Encoder code;
    code.bytes.reserve(2 * analysis.study.term_entities.total_size() + 100 * analysis.study.term_count());
    code.bytes = signature;
    code(format);
    const SetList<GeneIndex> term_genes = genes_on_front(analysis);
    describe_options(code, analysis.options);
    describe_collection(code, *analysis.study.collection, term_genes);
    describe_study(code, analysis.study);
    return std::move(code.bytes);
}

Snapshot decode_snapshot(std::string_view bytes) {
    Decoder::require(bytes.starts_with(signature));
    Decoder code(bytes.substr(signature.size()));
    std::size_t stored_format = 0;
    code(stored_format);
    if (stored_format != format) {
        throw InputError("a later release of termcover wrote this file; open it with that release");
    }
    const auto collection = std::make_shared<TermCollection>();
    Snapshot snapshot{.study = {.collection = collection}};
    describe_options(code, snapshot.options);
    describe_collection(code, *collection, collection->term_genes);
    describe_study(code, snapshot.study);
    const Algorithm algorithm = snapshot.options.optimiser.algorithm;
    Decoder::require(code.at_end() && algorithm >= Algorithm::memetic && algorithm <= Algorithm::nspso);
    check_study(snapshot.study);
    return snapshot;
}

}  // namespace termcover
