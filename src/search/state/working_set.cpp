#include "search/state/working_set.hpp"

#include <algorithm>
#include <cassert>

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
    : pool_(&pool),
      terms_(std::move(terms)),
      tiles_(pool.has_coverage() || pool.edges() == nullptr ? Tiles(pool, terms_) : Tiles(size())),
      rows_(size()) {
    assert(std::is_sorted(terms_.begin(), terms_.end()));
    for (const PoolIndex term : terms_) {
        scores_.push_back(pool[term].score);
    }
    if (pool.edges() != nullptr) {
        copy_edges(*pool.edges());
    } else {
        compare_members(*pool.redundancy());
    }
    if (!pool.has_coverage()) {
        tiles_ = Tiles(size());
    }
}

void WorkingSet::copy_edges(const EdgeCache& edges) {
    constexpr Slot outside = -1;
    std::vector<Slot> slot_of(pool_->size(), outside);
    for (Slot slot = 0; slot < size(); ++slot) {
        slot_of[terms_[slot]] = slot;
    }
    std::vector<Edge> inside(size() + 1);
    for (Slot slot = 0; slot < size(); ++slot) {
        std::size_t count = 0;
        const std::span<const Edge> all = edges[terms_[slot]];
        for (const Edge edge : all) {
            inside[count] = {slot_of[edge.position], edge.redundancy};
            count += static_cast<std::size_t>(slot_of[edge.position] != outside);
        }
        work_ += all.size();
        set_row(slot, std::span(inside).first(count));
    }
}

void WorkingSet::compare_members(const RedundancyCache& redundancy) {
    std::vector<std::uint32_t> size_classes;
    for (const PoolIndex term : terms_) {
        size_classes.push_back((*pool_)[term].size_class);
    }
    const SetList<Slot> holders = tiles_.of_term.inverted<Slot>(tiles_.sizes.size());
    OverlapTally tally(size());
    std::vector<Edge> edges(size());
    for (Slot slot = 0; slot < size(); ++slot) {
        for (const std::uint32_t tile : tiles_.of_term[slot]) {
            tally.add(holders[tile], tiles_.sizes[tile]);
            work_ += holders[tile].size();
        }
        std::size_t count = 0;
        tally.drain([&](Slot other, std::uint32_t shared) {
            if (other != slot) {
                edges[count++] = {other, redundancy(shared, size_classes[slot], size_classes[other])};
            }
        });
        set_row(slot, std::span(edges).first(count));
    }
}

void WorkingSet::set_row(Slot slot, std::span<const Edge> edges) {
    Row& row = rows_[slot];
    if ((edges.size() + 1) * dense_advantage > size()) {
        row.values.resize(size());
        for (const Edge edge : edges) {
            row.values[edge.position] = edge.redundancy;
        }
        return;
    }
    // The term is its own first neighbour, since a flip can leave it worth flipping back.
    row.columns.resize(edges.size() + 1, slot);
    row.values.resize(edges.size() + 1);
    for (std::size_t i = 0; i < edges.size(); ++i) {
        row.columns[i + 1] = edges[i].position;
        row.values[i + 1] = edges[i].redundancy;
    }
}

std::vector<Slot> WorkingSet::slots_of(const Selection& terms) const {
    std::vector<Slot> slots;
    slots.reserve(terms.size());
    for (const PoolIndex term : terms) {
        slots.push_back(std::lower_bound(terms_.begin(), terms_.end(), term) - terms_.begin());
        assert(slots.back() < size() && terms_[slots.back()] == term);
    }
    return slots;
}

void WorkingSet::add_row(Slot slot, double sign, std::span<double> sums) const {
    assert(sums.size() == size());
    const Row& row = rows_[slot];
    if (row.columns.empty()) {
        add_dense(row.values.data(), sign, sums.data(), row.values.size());
    }
    for (std::size_t i = 0; i < row.columns.size(); ++i) {
        sums[row.columns[i]] += sign * row.values[i];
    }
}

}  // namespace termcover
