#include "quality/claims.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

#include "quality/gain.hpp"

namespace termcover {
namespace {

/// The terms that beat chance in one experiment, and their hits as numbers below `hit_count`.
struct ExperimentClaims {
    std::vector<TermIndex> terms;
    SetList<std::uint32_t> hits;
    std::uint32_t hit_count = 0;
};

ExperimentClaims claims_in(const Study& study, const Enrichment& enrichment, ExperimentIndex experiment,
                           double chance) {
    constexpr std::uint32_t no_hit = -1;
    ExperimentClaims claims;
    std::vector<std::uint32_t> number_of(study.entities.size(), no_hit);
    const auto number = [&](std::span<const EntityIndex> hits) {
        for (const EntityIndex hit : hits) {
            number_of[hit] = number_of[hit] == no_hit ? claims.hit_count++ : number_of[hit];
        }
    };
    number(study.experiments[experiment].hits);

    std::vector<std::uint32_t> hits;
    for (const TermIndex term : enrichment.tested) {
        if (-enrichment.test(term, experiment).log_p <= chance) {
            continue;
        }
        std::span<const EntityIndex> entities = study.term_entities[term];
        if (const TermScore* score = study.score(term, experiment)) {
            entities = score->hits;
            number(entities);
        }
        hits.resize(entities.size());
        std::size_t count = 0;
        for (const EntityIndex entity : entities) {
            hits[count] = number_of[entity];
            count += static_cast<std::size_t>(number_of[entity] != no_hit);
        }
        claims.terms.push_back(term);
        claims.hits.push_back(std::span(hits).first(count));
    }
    return claims;
}

}  // namespace

Claims::Claims(const Study& study, const Enrichment& enrichment, const QualityOptions& options,
               const TermValues& values)
    : beta_(options.beta),
      first_(study.term_count() + 1),
      padded_universe_(
          study.entities.size() +
          static_cast<std::size_t>(options.delta * static_cast<double>(study.entities.size()) + 1e-9)) {
    if (options.method == Method::published) {
        fisher_.emplace(padded_universe_);
        add_members(study, enrichment);
    } else {
        add_evidence(study, enrichment, values);
    }
}

void Claims::add_members(const Study& study, const Enrichment& enrichment) {
    element_count_ = study.entities.size();
    std::vector<std::uint32_t> members;
    for (TermIndex term{0}; term < study.term_count(); ++term) {
        if (enrichment.is_tested(term)) {
            members.assign(study.term_entities[term].begin(), study.term_entities[term].end());
            elements_.push_back(members);
        }
        first_[term + 1] = elements_.size();
    }
}

void Claims::add_evidence(const Study& study, const Enrichment& enrichment, const TermValues& values) {
    const double chance = chance_surprise(study.experiments.size());
    std::vector<ExperimentClaims> found(study.experiments.size());
    tbb::parallel_for(std::size_t{0}, found.size(), [&](std::size_t j) {
        found[j] = claims_in(study, enrichment, ExperimentIndex(j), chance);
    });

    SetList<TermIndex> terms_in;
    std::vector<std::uint32_t> first_element;
    for (const ExperimentClaims& claims : found) {
        terms_in.push_back(claims.terms);
        first_element.push_back(element_count_);
        element_count_ += claims.hit_count;
    }
    const SetList<ExperimentIndex> experiments_of = terms_in.inverted<ExperimentIndex>(study.term_count());

    // Each experiment lists its terms in ascending order, so its next claim is always the present term's.
    std::vector<std::size_t> next(found.size());
    std::vector<std::uint32_t> elements;
    for (TermIndex term{0}; term < study.term_count(); ++term) {
        double undiscounted = 0;
        for (const ExperimentIndex experiment : experiments_of[term]) {
            assert(found[experiment].terms[next[experiment]] == term);
            elements.clear();
            for (const std::uint32_t hit : found[experiment].hits[next[experiment]++]) {
                elements.push_back(first_element[experiment] + hit);
            }
            elements_.push_back(elements);
            const double surprise = -enrichment.test(term, experiment).log_p;
            evidence_.push_back({surprise / std::max<double>(1, elements.size()), surprise - chance,
                                 std::round((surprise - chance) * 1e9), 0});
            undiscounted += power(surprise - chance, beta_);
        }
        first_[term + 1] = evidence_.size();
        for (Evidence& evidence : std::span(evidence_).subspan(first_[term])) {
            evidence.worth =
                undiscounted > 0 ? values.relevance[term] * values.gains[term] / undiscounted : 0;
        }
    }
}

bool Claims::is_weaker(std::uint32_t a, std::uint32_t b) const {
    const auto strength = [&](std::uint32_t claim) {
        return std::pair(
            evidence_.empty() ? static_cast<double>(elements_[claim].size()) : evidence_[claim].rank, claim);
    };
    return strength(a) < strength(b);
}

double Claims::overlap_significance(std::size_t shared, std::size_t size_a, std::size_t size_b) const {
    assert(fisher_);
    const std::size_t either = size_a + size_b - shared;
    return power(std::abs(fisher_->log_tail(shared, std::min(size_a, size_b), either, padded_universe_)),
                 beta_);
}

}  // namespace termcover
