#include "termcover/quality/model.hpp"

#include <algorithm>
#include <utility>

#include "quality/gain.hpp"
#include "quality/parameters.hpp"
#include "quality/redundancy.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// For each entity, the experiments whose background holds it and whose hits do not.
std::vector<std::uint32_t> count_non_hits(const Study& study) {
    std::vector<std::uint32_t> users(study.backgrounds.size());
    std::uint32_t with_whole_background = 0;
    for (const Experiment& experiment : study.experiments) {
        ++(experiment.background ? users[*experiment.background] : with_whole_background);
    }
    std::vector<std::uint32_t> non_hits(study.entities.size(), with_whole_background);
    for (std::size_t background = 0; background < users.size(); ++background) {
        for (const EntityIndex entity : study.backgrounds[background]) {
            non_hits[entity] += users[background];
        }
    }
    for (const Experiment& experiment : study.experiments) {
        for (const EntityIndex entity : experiment.hits) {
            --non_hits[entity];
        }
    }
    return non_hits;
}

}  // namespace

QualityOptions resolved(QualityOptions options, const Study& study) {
    validate(options);
    const bool has_hits = !study.from_scores || study.scores_have_hits;
    if (options.method == Method::evidence && !has_hits) {
        throw InputError(
            "the evidence method compares the genes behind each p-value, but the scores list none. Give a "
            "table with its column of genes, or set \"quality.method\" to \"published\"")
            .advise("quality.method", "published");
    }
    options.method = options.method.value_or(has_hits ? Method::evidence : Method::published);
    options.alpha = options.discount();
    const Weights weights = options.weights();
    options.w_r = weights.w_r;
    options.w_u = weights.w_u;
    options.w_c = weights.w_c;
    return options;
}

QualityModel::QualityModel(const Study& study, const Enrichment& enrichment, const QualityOptions& options)
    : QualityModel(study, enrichment, options, term_values(study, enrichment, resolved(options, study))) {}

QualityModel::QualityModel(const Study& study, const Enrichment& enrichment, const QualityOptions& options,
                           TermValues values)
    : options_(resolved(options, study)),
      values_(std::move(values)),
      claims_(std::make_shared<Claims>(study, enrichment, options_, values_)),
      is_hit_(study.entities.size()),
      non_hits_(study.from_scores ? std::vector<std::uint32_t>(study.entities.size())
                                  : count_non_hits(study)) {
    members_.reserve(study.term_entities.total_size());
    for (TermIndex term{0}; term < study.term_count(); ++term) {
        members_.push_back(enrichment.is_tested(term) ? study.term_entities[term]
                                                      : std::span<const EntityIndex>());
    }
    for (const Experiment& experiment : study.experiments) {
        for (const EntityIndex entity : experiment.hits) {
            is_hit_[entity] = 1;
        }
    }
    hit_count_ = std::ranges::count(is_hit_, 1);
}

double QualityModel::redundancy(std::size_t shared, std::size_t size_a, std::size_t size_b) const {
    return claims_->overlap_significance(shared, size_a, size_b);
}

double QualityModel::redundancy(TermIndex a, TermIndex b) const {
    const RedundancyIndex index(*this, {&b, 1});
    RedundancyRows rows(index);
    const auto row = rows(a);
    return row.empty() ? 0 : row.front().redundancy;
}

Quality QualityModel::evaluate(std::span<const WeightedTerm> terms) const {
    // With the heaviest first, a term sets the weight of the entities it adds, and of its pairs with earlier
    // terms.
    std::vector<WeightedTerm> cover(terms.begin(), terms.end());
    std::ranges::sort(cover, [](const WeightedTerm& a, const WeightedTerm& b) {
        return a.weight != b.weight ? a.weight > b.weight : a.term < b.term;
    });
    std::vector<TermIndex> listed(cover.size());
    std::ranges::transform(cover, listed.begin(), &WeightedTerm::term);
    const RedundancyIndex index(*this, listed);
    RedundancyRows rows(index);

    Components sums{.q_u = static_cast<double>(hit_count_)};
    std::vector<std::uint8_t> covered(entity_count());
    for (std::uint32_t position = 0; position < cover.size(); ++position) {
        const auto [term, weight] = cover[position];
        sums.q_e += weight * term_score(term);
        std::size_t added_hits = 0;
        std::size_t added_non_hits = 0;
        for (const EntityIndex entity : members(term)) {
            const std::size_t is_new = 1U - std::exchange(covered[entity], 1);
            added_hits += is_new * is_hit_[entity];
            added_non_hits += is_new * non_hits_[entity];
        }
        sums.q_u -= weight * added_hits;
        sums.q_c += weight * added_non_hits;
        for (const RedundancyRows::Cell& cell : rows(term, position)) {
            sums.q_r += 2 * weight * cell.redundancy;
        }
    }
    return combine(sums, options_);
}

}  // namespace termcover
