#include "search/memetic/graft.hpp"

#include "search/memetic/min_cut.hpp"

namespace termcover {
namespace {

std::vector<Slot> differing_terms(const LocalSearch& search, const Selection& donor) {
    const CoverState& state = search.state();
    std::vector<bool> in_donor(state.set().size());
    for (const Slot slot : state.set().slots_of(donor)) {
        in_donor[slot] = true;
    }
    std::vector<Slot> differing;
    for (Slot slot = 0; slot < in_donor.size(); ++slot) {
        if (in_donor[slot] != state.holds(slot) && search.is_free(slot)) {
            differing.push_back(slot);
        }
    }
    return differing;
}

/// The change in the weighted sum from flipping any of some terms, to the second order.
struct FlipCosts {
    std::vector<double> own;
    std::vector<Bond> bonds;
};

FlipCosts flip_costs(CoverState state, const Scalarisation& sum, const std::vector<Slot>& slots) {
    const auto change = [&](Slot slot) {
        return sum(state.contribution(slot)) * (state.holds(slot) ? -1 : 1);
    };
    std::vector<double> alone(slots.size());
    std::vector<double> overlaps(slots.size());
    for (std::size_t i = 0; i < slots.size(); ++i) {
        alone[i] = change(slots[i]);
        overlaps[i] = state.overlaps()[slots[i]];
    }
    FlipCosts costs{alone};
    for (std::uint32_t i = 0; i < slots.size(); ++i) {
        state.flip(slots[i]);
        for (std::uint32_t j = 0; j < i; ++j) {
            if (state.overlaps()[slots[j]] == overlaps[j]) {
                continue;
            }
            // A pair's interaction is split between its two terms. If the pair saves something, a bond
            // charges it back when only one of them flips. A minimum cut cannot have a bond with a negative
            // cost, so a pair that costs something makes each term look dearer than it is.
            const double half = (change(slots[j]) - alone[j]) / 2;
            costs.own[i] += half;
            costs.own[j] += half;
            if (half < 0) {
                costs.bonds.push_back({i, j, -half});
            }
        }
        state.flip(slots[i]);
    }
    return costs;
}

}  // namespace

void graft(LocalSearch& search, const Selection& donor) {
    const std::vector<Slot> slots = differing_terms(search, donor);
    if (slots.empty() || search.should_stop()) {
        return;
    }
    FlipCosts costs = flip_costs(search.state(), search.sum(), slots);
    const double place_price = search.place_price();
    std::vector<bool> was_held(slots.size());
    for (std::size_t i = 0; i < slots.size(); ++i) {
        was_held[i] = search.state().holds(slots[i]);
        costs.own[i] += was_held[i] ? -place_price : place_price;
    }
    for (const std::vector<std::uint32_t>& region : cheapest_groups(costs.own, costs.bonds)) {
        for (const std::uint32_t i : region) {
            // The repair of an earlier region may have flipped the term already.
            if (search.state().holds(slots[i]) == was_held[i]) {
                search.force(slots[i]);
            }
        }
        search.repair();
        search.settle(0);
    }
}

}  // namespace termcover
