#include "search/memetic/anneal.hpp"

#include <algorithm>
#include <cmath>

namespace termcover {
namespace {

/// The mean loss from dropping one term of the cover.
double typical_worth(const LocalSearch& search) {
    double sum = 0;
    for (const Slot slot : search.state().slots()) {
        sum += std::abs(search.sum()(search.state().contribution(slot)));
    }
    return sum / std::max<double>(1, search.state().slots().size());
}

}  // namespace

void anneal(LocalSearch& search, Random& random, double most_work) {
    const CoverState& state = search.state();
    const std::size_t moves = tuning::moves_per_term * state.set().size();
    const double heat = random.within(tuning::heat);
    const double typical = typical_worth(search);
    const double earlier_work = search.work();
    for (std::size_t move = 0; move < moves && (move % 64 != 0 || !search.should_stop()); ++move) {
        const double left =
            1 - std::max(static_cast<double>(move) / moves, (search.work() - earlier_work) / most_work);
        if (left <= 0) {
            return;
        }
        const Slot slot = random.below(state.set().size());
        search.force(slot);
        search.repair();

        // Gains span orders of magnitude, so a move on a strong term may lose more than one on a weak term.
        const double stake = std::abs(state.set().pool().lone_gain(state.set().term(slot), search.sum()));
        const double temperature = heat * std::sqrt(typical * stake) * left * left;
        search.settle(-temperature * std::log(random.uniform()));
    }
}

}  // namespace termcover
