#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "termcover/enrichment/enrichment.hpp"
#include "termcover/quality/cover.hpp"
#include "termcover/stats/fisher.hpp"

namespace termcover {

/// All that is needed to score a cover of tested terms. It keeps no reference to its arguments.
class QualityModel {
public:
    QualityModel(const Study& study, const Enrichment& enrichment, const QualityOptions& options = {});

    /// The quality of any weighted cover of distinct tested terms, from scratch.
    Quality evaluate(std::span<const WeightedTerm> terms) const;

    const QualityOptions& options() const { return options_; }
    /// The price of a term, with "auto" resolved.
    double epsilon() const { return epsilon_; }

    /// L, by TermIndex.
    std::span<const double> relevance() const { return relevance_; }
    double gain(TermIndex term) const { return gains_[term]; }
    /// L·E: what the term adds to q_e.
    double term_score(TermIndex term) const { return relevance_[term] * (epsilon_ - gains_[term]); }

    /// R, which q_r counts twice for each pair.
    double redundancy(TermIndex a, TermIndex b) const;
    /// R of two terms with these sizes that share `shared` entities.
    double redundancy(std::size_t shared, std::size_t size_a, std::size_t size_b) const;

    /// B_i of a tested term, ascending.
    std::span<const EntityIndex> members(TermIndex term) const { return members_[term]; }
    std::size_t entity_count() const { return is_hit_.size(); }
    /// The entities that are a hit in any experiment: q_u of the empty cover.
    std::size_t hit_count() const { return hit_count_; }
    /// Covering the entity takes 1 from q_u.
    bool is_hit(EntityIndex entity) const { return is_hit_[entity] != 0; }
    /// What covering the entity adds to q_c.
    std::uint32_t non_hits(EntityIndex entity) const { return non_hits_[entity]; }

private:
    QualityOptions options_;
    std::size_t padded_universe_;
    FisherTest fisher_;
    std::vector<double> relevance_;
    std::vector<double> gains_;
    double epsilon_;
    SetList<EntityIndex> members_;
    std::vector<std::uint8_t> is_hit_;
    std::vector<std::uint32_t> non_hits_;
    std::size_t hit_count_ = 0;
};

}  // namespace termcover
