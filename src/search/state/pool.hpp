#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "quality/overlap_tally.hpp"
#include "search/state/edge_cache.hpp"
#include "search/state/redundancy_cache.hpp"
#include "search/state/scalarisation.hpp"
#include "termcover/enrichment/candidates.hpp"

namespace termcover {

using PoolIndex = Index<struct PoolKind>;
/// A whole cover, as positions in a Pool.
using Selection = std::vector<PoolIndex>;

/// A whole cover with its components.
struct Solution {
    Selection terms;
    Sums sums;
};

/// The candidates of a search, with what it needs to know about each. Threads may share it.
class Pool {
public:
    struct Entry {
        TermIndex term;
        std::uint32_t size_class;
        double score;  ///< L·E, on the grid.
        double mass;   ///< What an overlap is a share of: the members, or under `evidence` L·gain.
        Coverage coverage;
    };

    /// `model` must outlive the pool. Where q_u and q_c have no weight, the pool leaves them at 0 unless
    /// `keep_coverage` asks for them, which spares every move a walk over entities.
    Pool(const QualityModel& model, const Candidates& candidates, bool keep_coverage = false);

    const QualityModel& model() const { return *model_; }
    std::size_t size() const { return entries_.size(); }
    const Entry& operator[](PoolIndex index) const { return entries_[index]; }
    std::span<const EntityIndex> members(PoolIndex index) const {
        return model_->members(entries_[index].term);
    }

    /// The positions of these terms, which must be candidates, ascending.
    Selection positions_of(std::span<const TermIndex> terms) const;

    /// The terms that every cover holds. They come first in the pool.
    const Selection& included() const { return included_; }
    bool is_included(PoolIndex index) const { return index < included_.size(); }

    bool has_coverage() const { return has_coverage_; }
    Coverage coverage(EntityIndex entity) const { return coverage_[entity]; }
    /// The pool positions of the terms that hold an entity. Under `evidence`, only with `has_coverage`.
    std::span<const std::uint32_t> holders(EntityIndex entity) const { return holders_[entity]; }

    /// R comes from one of these two: the first under `evidence`, the second under `published`.
    const EdgeCache* edges() const { return edges_ ? &*edges_ : nullptr; }
    const RedundancyCache* redundancy() const { return redundancy_ ? &*redundancy_ : nullptr; }

    /// Differences below this are rounding.
    double resolution() const { return grid_.step(); }

    /// What a term takes from the weighted sum of the empty cover.
    double lone_gain(PoolIndex index, const Scalarisation& sum) const {
        return sum.bonus - entries_[index].score - sum(entries_[index].coverage);
    }
    /// Whether a term lowers the weighted sum of any cover at all.
    bool can_pay(PoolIndex index, const Scalarisation& sum) const {
        return sum.bonus - entries_[index].score + sum.w_u * entries_[index].coverage.hits() > 0;
    }

    Sums empty_cover() const {
        return {{.q_u = has_coverage_ ? static_cast<double>(model_->hit_count()) : 0}};
    }

private:
    const QualityModel* model_;
    bool has_coverage_;
    Grid grid_;
    Selection included_;
    std::vector<Entry> entries_;
    std::optional<EdgeCache> edges_;
    std::optional<RedundancyCache> redundancy_;
    SetList<std::uint32_t> holders_;
    std::vector<Coverage> coverage_;
};

/// Finds the terms of a pool that overlap a given one. Each thread needs its own.
class Neighbourhood {
public:
    explicit Neighbourhood(const Pool& pool)
        : pool_(pool), tally_(pool.edges() != nullptr ? 0 : pool.size()) {}

    /// Calls `visit(other, shared mass, R)` for each of them but the term itself.
    template <class Visit>
    void for_each(PoolIndex term, Visit visit) {
        if (const EdgeCache* edges = pool_.edges()) {
            for (const Edge edge : (*edges)[term]) {
                visit(PoolIndex(edge.position), edge.redundancy, edge.redundancy);
            }
            return;
        }
        for (const EntityIndex entity : pool_.members(term)) {
            tally_.add(pool_.holders(entity), 1);
        }
        const RedundancyCache& redundancy = *pool_.redundancy();
        tally_.drain([&](std::uint32_t position, std::uint32_t shared) {
            if (const PoolIndex other(position); other != term) {
                visit(other, shared, redundancy(shared, pool_[term].size_class, pool_[other].size_class));
            }
        });
    }

private:
    const Pool& pool_;
    OverlapTally tally_;
};

}  // namespace termcover
