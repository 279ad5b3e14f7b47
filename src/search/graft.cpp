#include "search/graft.hpp"

#include <algorithm>
#include <cmath>

#include "search/min_cut.hpp"

namespace termcover {
namespace {

/// A share of the gain of each of the donor's terms.
constexpr double head_start = 0.05;

std::vector<Slot> differing_terms(const Walker& walker, const Selection& donor) {
    const CoverState& state = walker.state();
    std::vector<bool> in_donor(state.set().size());
    for (const Slot slot : state.set().slots_of(donor)) {
        in_donor[slot] = true;
    }
    std::vector<Slot> differing;
    for (Slot slot = 0; slot < in_donor.size(); ++slot) {
        if (in_donor[slot] != state.holds(slot) && walker.is_free(slot)) {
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

FlipCosts flip_costs(CoverState state, const TradeOff& trade_off, const std::vector<Slot>& slots) {
    const auto change = [&](Slot slot) {
        return trade_off(state.contribution(slot)) * (state.holds(slot) ? -1 : 1);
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
            // Each term pays half of what the pair adds, and a bond takes that back from one that flips
            // alone. A cut has no way to refund, so a pair that adds to the cost overcharges such a term.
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

/// The differing terms, and whether the walker held each before the graft.
struct Difference {
    std::vector<Slot> slots;
    std::vector<std::uint8_t> held;
};

void try_cheapest_regions(Walker& walker, const Difference& difference, const FlipCosts& costs,
                          Archive& finds) {
    for (const std::vector<std::uint32_t>& region : cheapest_groups(costs.own, costs.bonds)) {
        for (const std::uint32_t i : region) {
            if (walker.state().held()[difference.slots[i]] == difference.held[i]) {
                walker.force(difference.slots[i]);
            }
        }
        walker.repair();
        finds.offer(walker.state());
        walker.settle(0);
    }
}

}  // namespace

void graft(Walker& walker, const Selection& donor, Archive& finds) {
    Difference difference{differing_terms(walker, donor)};
    if (difference.slots.empty()) {
        return;
    }
    FlipCosts costs = flip_costs(walker.state(), walker.trade_off(), difference.slots);
    const double place_price = walker.place_price();
    for (std::size_t i = 0; i < difference.slots.size(); ++i) {
        difference.held.push_back(walker.state().held()[difference.slots[i]]);
        costs.own[i] += difference.held[i] != 0 ? -place_price : place_price;
    }
    try_cheapest_regions(walker, difference, costs, finds);

    // A repair often gains a little more, so the regions that nearly pay get a try too.
    const WorkingSet& set = walker.state().set();
    for (std::size_t i = 0; i < difference.slots.size(); ++i) {
        if (difference.held[i] == 0) {
            costs.own[i] -= head_start *
                            std::abs(set.pool().lone_gain(set.term(difference.slots[i]), walker.trade_off()));
        }
    }
    try_cheapest_regions(walker, difference, costs, finds);
}

}  // namespace termcover
