#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/state/working_set.hpp"

namespace termcover {

/// A whole cover whose components are kept up to date as single terms go in and out. It starts empty.
class CoverState {
public:
    /// `set` must outlive the state.
    explicit CoverState(const WorkingSet& set);

    const WorkingSet& set() const { return *set_; }
    const Sums& sums() const { return sums_; }
    bool holds(Slot slot) const { return held_[slot] != 0; }
    std::span<const std::uint8_t> held() const { return held_; }
    /// The terms in the cover, in no order.
    std::span<const Slot> slots() const { return slots_; }
    Solution solution() const;

    /// For each term, the sum of its R with the other terms of the cover.
    std::span<const double> overlaps() const { return overlaps_; }

    /// The sums with the term minus those without it, whether or not the cover holds it now.
    Sums contribution(Slot slot) const;

    /// Puts the term in, or takes it out. Returns its contribution.
    Sums flip(Slot slot);

    /// Becomes this cover by the fewest flips.
    void assign(const Selection& terms);

private:
    const WorkingSet* set_;
    Sums sums_;
    std::vector<std::uint8_t> held_;
    std::vector<Slot> slots_;
    std::vector<std::uint32_t> position_;  ///< Of each held term in `slots_`.
    std::vector<double> overlaps_;
    std::vector<std::uint32_t> tile_holders_;
};

}  // namespace termcover
