#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "quality/overlap_tally.hpp"
#include "search/coverage.hpp"
#include "search/edge_cache.hpp"
#include "search/redundancy_cache.hpp"

namespace termcover {

using PoolIndex = Index<struct PoolKind>;
/// A whole cover, as positions in a Pool.
using Selection = std::vector<PoolIndex>;

/// The terms that a search may use, with what it needs to know about each. Threads may share it.
class Pool {
public:
    struct Entry {
        TermIndex term;
        std::uint32_t size_class;
        double score;  ///< L·E, on the grid.
        double mass;   ///< What overlaps are a share of: its members, or under `evidence` L·gain.
        Coverage coverage;
    };

    /// `model` must outlive the pool.
    Pool(const QualityModel& model, std::span<const TermIndex> terms);

    const QualityModel& model() const { return *model_; }
    std::size_t size() const { return entries_.size(); }
    const Entry& operator[](PoolIndex index) const { return entries_[index]; }
    std::span<const EntityIndex> members(PoolIndex index) const {
        return model_->members(entries_[index].term);
    }

    /// The pool positions of the terms that hold an entity.
    std::span<const std::uint32_t> holders(EntityIndex entity) const { return holders_[entity]; }
    Coverage coverage(EntityIndex entity) const { return coverage_[entity]; }
    const RedundancyCache& redundancy() const { return *redundancy_; }
    /// Only under `evidence`.
    const EdgeCache* edges() const { return edges_ ? &*edges_ : nullptr; }
    /// Differences below this are rounding.
    double resolution() const { return grid_.step(); }

    /// What a term takes from the weighted sum of the empty cover.
    double lone_gain(PoolIndex index, const TradeOff& trade_off) const {
        return -entries_[index].score - trade_off(entries_[index].coverage);
    }

    Components empty_cover() const { return {.q_u = static_cast<double>(model_->hit_count())}; }

private:
    const QualityModel* model_;
    Grid grid_;
    std::vector<std::uint32_t> sizes_;
    std::optional<RedundancyCache> redundancy_;
    std::optional<EdgeCache> edges_;
    std::vector<Entry> entries_;
    SetList<std::uint32_t> holders_;
    std::vector<Coverage> coverage_;
};

/// Finds the terms of a pool that overlap a given one.
class Neighbourhood {
public:
    explicit Neighbourhood(const Pool& pool) : pool_(pool), tally_(pool.size()) {}

    /// Calls `visit(other, shared entities, R)` for each of them, the term itself included.
    template <class Visit>
    void for_each(PoolIndex term, Visit visit) {
        if (const EdgeCache* edges = pool_.edges()) {
            visit(term, pool_[term].mass, 0.0);
            for (const Edge edge : (*edges)[term]) {
                visit(PoolIndex(edge.position), edge.redundancy, edge.redundancy);
            }
            return;
        }
        for (const EntityIndex entity : pool_.members(term)) {
            tally_.add(pool_.holders(entity), 1);
        }
        tally_.drain([&](std::uint32_t position, std::uint32_t shared) {
            const PoolIndex other(position);
            visit(other, shared, pool_.redundancy()(shared, pool_[term].size_class, pool_[other].size_class));
        });
    }

private:
    const Pool& pool_;
    OverlapTally tally_;
};

/// The most that a term can take from the weighted sum of any cover.
double greatest_gain(const QualityModel& model, TermIndex term, const TradeOff& trade_off);

TradeOff configured_trade_off(const QualityModel& model);

}  // namespace termcover
