#include "termcover/quality/model.hpp"

#include <algorithm>
#include <cmath>

#include "enrichment/relevance.hpp"
#include "quality/gain.hpp"
#include "quality/overlap_tally.hpp"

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

QualityModel::QualityModel(const Study& study, const Enrichment& enrichment, const QualityOptions& options)
    : options_(options),
      padded_universe_(
          study.entities.size() +
          static_cast<std::size_t>(options.delta * static_cast<double>(study.entities.size()) + 1e-9)),
      fisher_(padded_universe_),
      relevance_(term_relevance(study, enrichment, options.relevance_min, options.relevance_beta)),
      gains_(term_gains(enrichment, options)),
      epsilon_(options.epsilon ? *options.epsilon : automatic_price(enrichment, gains_, options)),
      is_hit_(study.entities.size()),
      non_hits_(study.from_scores ? std::vector<std::uint32_t>(study.entities.size())
                                  : count_non_hits(study)) {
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
    const double surprise = std::abs(
        fisher_.log_tail(shared, std::min(size_a, size_b), size_a + size_b - shared, padded_universe_));
    return options_.beta == 1 ? surprise : std::pow(surprise, options_.beta);
}

double QualityModel::redundancy(TermIndex a, TermIndex b) const {
    std::vector<EntityIndex> shared;
    std::set_intersection(members(a).begin(), members(a).end(), members(b).begin(), members(b).end(),
                          std::back_inserter(shared));
    return redundancy(shared.size(), members(a).size(), members(b).size());
}

Quality QualityModel::evaluate(std::span<const WeightedTerm> terms) const {
    // With the heaviest first, a term sets the weight of the entities it adds, and of its pairs with earlier
    // terms.
    std::vector<WeightedTerm> cover(terms.begin(), terms.end());
    std::ranges::sort(cover, [](const WeightedTerm& a, const WeightedTerm& b) {
        return a.weight != b.weight ? a.weight > b.weight : a.term < b.term;
    });
    SetList<EntityIndex> cover_members;
    for (const WeightedTerm& entry : cover) {
        cover_members.push_back(members(entry.term));
    }
    const SetList<std::uint32_t> holders = cover_members.inverted<std::uint32_t>(entity_count());

    Components sums{.q_u = static_cast<double>(hit_count_)};
    OverlapTally tally(cover.size());
    for (std::size_t position = 0; position < cover.size(); ++position) {
        const double weight = cover[position].weight;
        sums.q_e += weight * term_score(cover[position].term);
        for (const EntityIndex entity : cover_members[position]) {
            const std::span<const std::uint32_t> all = holders[entity];
            if (all.front() == position) {
                sums.q_u -= weight * is_hit_[entity];
                sums.q_c += weight * non_hits_[entity];
            }
            tally.add({all.begin(), std::ranges::lower_bound(all, position)}, 1);
        }
        tally.drain([&](std::uint32_t earlier, std::uint32_t shared) {
            sums.q_r += 2 * weight *
                        redundancy(shared, cover_members[position].size(), cover_members[earlier].size());
        });
    }
    return combine(sums, options_);
}

}  // namespace termcover
