#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/state/pool.hpp"
#include "search/state/tiles.hpp"

namespace termcover {

/// A position in a WorkingSet.
using Slot = std::uint32_t;

/// Some of a pool's terms with R for all their pairs: a small problem that stays in the processor's cache.
class WorkingSet {
public:
    /// `terms` are ascending, and `pool` must outlive the set.
    WorkingSet(const Pool& pool, Selection terms);

    const Pool& pool() const { return *pool_; }
    std::size_t size() const { return terms_.size(); }
    PoolIndex term(Slot slot) const { return terms_[slot]; }
    double score(Slot slot) const { return scores_[slot]; }
    const Tiles& tiles() const { return tiles_; }

    /// What building the set took, in units of about one addition.
    double work() const { return work_; }

    /// The slots of these terms, which must all be in the set.
    std::vector<Slot> slots_of(const Selection& terms) const;

    /// The term and those that overlap it, or nothing where they are so many that it is faster to take all.
    std::span<const Slot> neighbours(Slot slot) const { return rows_[slot].columns; }

    /// Adds `sign` times R(slot, other) to `sums[other]`, for every other term.
    void add_row(Slot slot, double sign, std::span<double> sums) const;

private:
    /// A row is dense, with a value for every slot and no columns, where that is faster to add.
    struct Row {
        std::vector<float> values;
        std::vector<Slot> columns;
    };

    void copy_edges(const EdgeCache& edges);
    void compare_members(const RedundancyCache& redundancy);
    void set_row(Slot slot, std::span<const Edge> edges);

    const Pool* pool_;
    Selection terms_;
    Tiles tiles_;
    std::vector<double> scores_;
    std::vector<Row> rows_;
    double work_ = 0;
};

}  // namespace termcover
