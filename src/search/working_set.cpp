#include "search/working_set.hpp"

#include <algorithm>

#include "core/vectorised.hpp"
#include "quality/overlap_tally.hpp"

namespace termcover {
namespace {

/// A dense row is added about this many times faster, value for value.
constexpr std::size_t dense_advantage = 6;

TERMCOVER_VECTORISED void add_dense(const float* values, double sign, double* sums, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        sums[i] += sign * values[i];
    }
}

}  // namespace

WorkingSet::WorkingSet(const Pool& pool, Selection terms)
    : pool_(&pool), terms_(std::move(terms)), tiles_(pool, terms_), rows_(size()) {
    std::vector<std::uint32_t> size_classes;
    for (const PoolIndex term : terms_) {
        scores_.push_back(pool[term].score);
        size_classes.push_back(pool[term].size_class);
    }
    if (const EdgeCache* edges = pool.edges()) {
        std::vector<Slot> slot_of(pool.size(), -1);
        for (Slot slot = 0; slot < size(); ++slot) {
            slot_of[terms_[slot]] = slot;
        }
        for (Slot slot = 0; slot < size(); ++slot) {
            rows_[slot].values.resize(size());
            for (const Edge edge : (*edges)[terms_[slot]]) {
                if (slot_of[edge.position] < size()) {
                    rows_[slot].values[slot_of[edge.position]] = edge.redundancy;
                }
            }
        }
        return;
    }
    const SetList<Slot> holders = tiles_.of_term.inverted<Slot>(tiles_.sizes.size());
    OverlapTally tally(size());
    for (Slot slot = 0; slot < size(); ++slot) {
        for (const std::uint32_t tile : tiles_.of_term[slot]) {
            tally.add(holders[tile], tiles_.sizes[tile]);
        }
        tally.add({&slot, 1}, 1);
        Row& row = rows_[slot];
        const bool dense = tally.size() * dense_advantage > size();
        row.values.resize(dense ? size() : tally.size());
        row.columns.resize(dense ? 0 : tally.size());
        std::size_t next = 0;
        tally.drain([&](Slot other, std::uint32_t shared) {
            const float value =
                other == slot ? 0 : pool.redundancy()(shared, size_classes[slot], size_classes[other]);
            row.values[dense ? other : next] = value;
            if (!dense) {
                row.columns[next++] = other;
            }
        });
    }
}

std::vector<Slot> WorkingSet::slots_of(const Selection& terms) const {
    std::vector<Slot> slots;
    slots.reserve(terms.size());
    for (const PoolIndex term : terms) {
        slots.push_back(std::lower_bound(terms_.begin(), terms_.end(), term) - terms_.begin());
    }
    return slots;
}

void WorkingSet::add_row(Slot slot, double sign, std::span<double> sums) const {
    const Row& row = rows_[slot];
    if (row.columns.empty()) {
        add_dense(row.values.data(), sign, sums.data(), row.values.size());
    }
    for (std::size_t i = 0; i < row.columns.size(); ++i) {
        sums[row.columns[i]] += sign * row.values[i];
    }
}

}  // namespace termcover
