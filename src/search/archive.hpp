#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "search/cover_state.hpp"

namespace termcover {

/// (folded_r, folded_e, 0, 0) or (q_r, q_e, q_u, q_c).
using Objectives = std::array<double, 4>;

Objectives objectives_of(const Quality& quality, std::size_t count);

struct Solution {
    Selection terms;
    Components components;
};

/// The covers that no other offered cover dominates or equals, by ascending first objective.
class Archive {
public:
    struct Entry : Solution {
        Objectives objectives;
        bool explored = false;
    };

    /// What `known` dominates is refused too, which spares an island from collecting what all have found.
    Archive(const QualityOptions& quality, std::size_t objective_count, const Archive* known = nullptr);

    /// An empty archive that takes only what this one would.
    Archive branch() const { return {*quality_, objective_count_, this}; }
    void merge(Archive&& other);

    bool wants(const Components& components) const;
    void offer(const CoverState& state);
    void offer(Solution solution);

    std::size_t objective_count() const { return objective_count_; }
    std::size_t size() const { return entries_.size(); }
    const std::vector<Entry>& entries() const { return entries_; }
    /// The covers that no earlier call returned.
    std::vector<Selection> take_unexplored();
    void keep_only(const std::vector<bool>& kept);

    /// The position of the least weighted sum. The archive must not be empty.
    std::size_t best_position(const TradeOff& trade_off) const;
    const Entry& best(const TradeOff& trade_off) const { return entries_[best_position(trade_off)]; }

private:
    Objectives objectives(const Components& components) const;
    bool covers(const Objectives& point) const;
    void insert(Entry entry);

    const QualityOptions* quality_;
    std::size_t objective_count_;
    const Archive* known_;
    std::vector<Entry> entries_;
};

}  // namespace termcover
