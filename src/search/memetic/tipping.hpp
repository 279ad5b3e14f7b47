#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "search/state/cover_state.hpp"

namespace termcover {

/// Finds the terms worth flipping without working out every term's coverage.
///
/// Each term has a "tipping point": the overlap with the cover at which it stops paying. A held term above
/// its point, or another term below it, has tipped. Where coverage counts, the point is only an estimate.
class TippingPoints {
public:
    /// `state` must outlive this.
    TippingPoints(const CoverState& state, const Scalarisation& sum);

    /// Renews a term's point from what it now contributes to the weighted sum.
    void anchor(Slot slot, double contribution) {
        points_[slot] = state_.overlaps()[slot] - contribution / slope_;
    }

    /// How far past its point the term is; negative when it has not tipped.
    double excess(Slot slot) const {
        const double room = points_[slot] - state_.overlaps()[slot];
        return state_.holds(slot) ? -room : room;
    }

    /// The term was flipped, so it and its neighbours may have tipped.
    void watch_around(Slot slot);
    void watch_all() { watches_all_ = true; }

    /// The watched terms that have tipped. They stay watched, and the others do not.
    std::span<const Slot> tipped();

private:
    bool has_tipped(Slot slot) const {
        return (state_.overlaps()[slot] < points_[slot]) != state_.holds(slot);
    }
    void watch(Slot slot);
    void scan_all();

    const CoverState& state_;
    double slope_;
    std::vector<double> points_;
    std::vector<Slot> flipped_;
    bool watches_all_ = true;
    std::vector<Slot> watched_;
    std::vector<std::uint8_t> is_watched_;
};

}  // namespace termcover
