#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "termcover/enrichment/enrichment.hpp"
#include "termcover/quality/cover.hpp"

namespace termcover {

class Claims;

/// What each term brings to a cover by itself. Both lists are by TermIndex, and 0 for an untested term.
struct TermValues {
    std::vector<double> relevance;  ///< L
    std::vector<double> gains;
    double epsilon = 0;  ///< The price of a term, with "auto" resolved.
};

/// The options with the method, `alpha` and the weights filled in. Asking for `evidence` in a study that has
/// no hits to compare is an InputError.
QualityOptions resolved(QualityOptions options, const Study& study);

/// All that is needed to score a cover of tested terms. It keeps no reference to its arguments.
class QualityModel {
public:
    QualityModel(const Study& study, const Enrichment& enrichment, const QualityOptions& options = {});
    /// With values that are known already, such as those of a stored result.
    QualityModel(const Study& study, const Enrichment& enrichment, const QualityOptions& options,
                 TermValues values);

    /// The quality of any weighted cover of distinct tested terms, from scratch.
    Quality evaluate(std::span<const WeightedTerm> terms) const;

    /// They are resolved.
    const QualityOptions& options() const { return options_; }
    Method method() const { return options_.method.value_or(Method::evidence); }

    const TermValues& values() const { return values_; }
    double epsilon() const { return values_.epsilon; }
    std::span<const double> relevance() const { return values_.relevance; }
    double gain(TermIndex term) const { return values_.gains[term]; }
    /// L·E: what the term adds to q_e.
    double term_score(TermIndex term) const { return relevance()[term] * (epsilon() - gain(term)); }

    /// R, which q_r counts twice for each pair.
    double redundancy(TermIndex a, TermIndex b) const;
    /// R under the published method, of two terms with these sizes that share `shared` entities.
    double redundancy(std::size_t shared, std::size_t size_a, std::size_t size_b) const;
    const Claims& claims() const { return *claims_; }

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
    TermValues values_;
    std::shared_ptr<const Claims> claims_;
    SetList<EntityIndex> members_;
    std::vector<std::uint8_t> is_hit_;
    std::vector<std::uint32_t> non_hits_;
    std::size_t hit_count_ = 0;
};

}  // namespace termcover
