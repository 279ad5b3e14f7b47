#include "search/graft.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace termcover {
namespace {

/// Two terms, one from each parent, and how much their overlap would cost, as a share of the lesser gain.
struct Rival {
    std::uint32_t position;
    double strength;
};

/// For each of the differing terms, those of the other parent that it competes with.
SetList<Rival> find_rivals(const Walker& walker, const std::vector<Slot>& differing, double least_strength) {
    const CoverState& state = walker.state();
    const WorkingSet& set = state.set();
    std::vector<double> stakes;
    for (const Slot slot : differing) {
        const Components alone = state.contribution(slot);
        stakes.push_back(std::abs(alone.q_e) + walker.trade_off().w_u * std::abs(alone.q_u));
    }
    SetList<Rival> rivals;
    std::vector<double> row(set.size());
    std::vector<Rival> found;
    for (std::size_t i = 0; i < differing.size(); ++i) {
        set.add_row(differing[i], 2 * walker.trade_off().w_r, row);
        found.clear();
        for (std::uint32_t j = 0; j < differing.size(); ++j) {
            const double stake = std::min(stakes[i], stakes[j]);
            if (row[differing[j]] > least_strength * stake &&
                state.holds(differing[i]) != state.holds(differing[j])) {
                found.push_back({j, row[differing[j]] / stake});
            }
        }
        rivals.push_back(found);
        set.add_row(differing[i], -2 * walker.trade_off().w_r, row);
    }
    return rivals;
}

}  // namespace

void graft(Walker& walker, const Selection& donor, Random& random, Archive& finds) {
    const CoverState& state = walker.state();
    std::vector<bool> in_donor(state.set().size());
    for (const Slot slot : state.set().slots_of(donor)) {
        in_donor[slot] = true;
    }
    const auto differs = [&](Slot slot) { return in_donor[slot] != state.holds(slot); };
    std::vector<Slot> differing;
    for (Slot slot = 0; slot < in_donor.size(); ++slot) {
        if (differs(slot)) {
            differing.push_back(slot);
        }
    }
    random.shuffle(differing);

    // Strong links alone give small regions; weaker ones join them into larger regions.
    constexpr std::array link_strengths{1.0, 0.6, 0.35, 0.2, 0.1};
    const SetList<Rival> rivals = find_rivals(walker, differing, link_strengths.back());
    std::vector<std::uint32_t> region;
    std::vector<std::size_t> tried_size(differing.size());
    for (const double least_strength : link_strengths) {
        std::vector<bool> reached(differing.size());
        for (std::uint32_t seed = 0; seed < differing.size(); ++seed) {
            if (reached[seed] || !differs(differing[seed])) {
                continue;
            }
            reached[seed] = true;
            region.assign(1, seed);
            for (std::size_t next = 0; next < region.size(); ++next) {
                for (const auto [rival, strength] : rivals[region[next]]) {
                    if (strength >= least_strength && !reached[rival] && differs(differing[rival])) {
                        reached[rival] = true;
                        region.push_back(rival);
                    }
                }
            }
            if (std::exchange(tried_size[seed], region.size()) == region.size()) {
                continue;
            }
            const double before = walker.value();
            for (const std::uint32_t position : region) {
                walker.force(differing[position]);
            }
            walker.repair();
            finds.offer(state);
            if (walker.value() < before) {
                walker.keep();
            } else {
                walker.undo();
            }
        }
    }
}

}  // namespace termcover
