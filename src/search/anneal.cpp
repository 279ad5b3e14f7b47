#include "search/anneal.hpp"

#include <cmath>

namespace termcover {
namespace {

constexpr double removal_share = 0.15;

/// The mean loss from dropping one term of the cover.
double typical_worth(const Walker& walker) {
    double sum = 0;
    for (const Slot slot : walker.state().slots()) {
        sum += std::abs(walker.trade_off()(walker.state().contribution(slot)));
    }
    return sum / std::max<double>(1, walker.state().slots().size());
}

}  // namespace

void anneal(Walker& walker, std::size_t moves, Random& random, Archive& finds, const Monitor& monitor) {
    const CoverState& state = walker.state();
    const double heat = 0.2 * std::pow(6, random.uniform());
    const double typical = typical_worth(walker);
    for (std::size_t move = 0; move < moves && (move % 256 != 0 || !monitor.should_stop()); ++move) {
        const bool removal = !state.slots().empty() && random.chance(removal_share);
        const Slot slot =
            removal ? state.slots()[random.below(state.slots().size())] : random.below(state.set().size());
        walker.force(slot);
        walker.repair();
        finds.offer(state);

        // Gains span orders of magnitude, so a move on a strong term may lose more than one on a weak term.
        const double stake =
            std::abs(state.set().pool().lone_gain(state.set().term(slot), walker.trade_off()));
        const double left = 1 - static_cast<double>(move) / static_cast<double>(moves);
        const double temperature = heat * std::sqrt(typical * stake) * left * left;
        walker.settle(-temperature * std::log(random.uniform()));
    }
}

}  // namespace termcover
