#include "search/graft.hpp"

#include <algorithm>
#include <cmath>

#include "search/min_cut.hpp"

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

/// The differing terms, and whether the search held each before the graft.
struct Difference {
    std::vector<Slot> slots;
    std::vector<std::uint8_t> held;
};

void try_cheapest_regions(LocalSearch& search, const Difference& difference, const FlipCosts& costs) {
    for (const std::vector<std::uint32_t>& region : cheapest_groups(costs.own, costs.bonds)) {
        for (const std::uint32_t i : region) {
            if (search.state().held()[difference.slots[i]] == difference.held[i]) {
                search.force(difference.slots[i]);
            }
        }
        search.repair();
        search.settle(0);
    }
}

}  // namespace

void graft(LocalSearch& search, const Selection& donor) {
    Difference difference{differing_terms(search, donor)};
    if (difference.slots.empty() || search.should_stop()) {
        return;
    }
    FlipCosts costs = flip_costs(search.state(), search.sum(), difference.slots);
    const double place_price = search.place_price();
    for (std::size_t i = 0; i < difference.slots.size(); ++i) {
        difference.held.push_back(search.state().held()[difference.slots[i]]);
        costs.own[i] += difference.held[i] != 0 ? -place_price : place_price;
    }
    try_cheapest_regions(search, difference, costs);

    // A repair often gains a little more, so the regions that nearly pay get a try too.
    const WorkingSet& set = search.state().set();
    for (std::size_t i = 0; i < difference.slots.size(); ++i) {
        if (difference.held[i] == 0) {
            costs.own[i] -= tuning::head_start *
                            std::abs(set.pool().lone_gain(set.term(difference.slots[i]), search.sum()));
        }
    }
    try_cheapest_regions(search, difference, costs);
}

}  // namespace termcover
