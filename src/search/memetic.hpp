#pragma once

#include <pagmo/population.hpp>

#include "search/archive.hpp"
#include "search/random.hpp"
#include "search/task.hpp"

namespace termcover {

/// One generation of one island, as a pagmo algorithm on a CoverProblem with whole weights.
///
/// The population's first cover is the island's own, the second is the best known for its trade-off, and the
/// rest are migrants. The own cover is annealed among a shortlist of terms, under the island's bans. It takes
/// nothing from the others, so islands stay apart; instead the best known cover takes the better regions of
/// all of them. Those two covers are replaced, and all that is seen on the way is offered to `finds`.
struct Memetic {
    const Task* task = nullptr;
    const Bans* bans = nullptr;
    const std::vector<bool>* proven = nullptr;  ///< As in ShortlistOptions.
    TradeOff trade_off;
    Random* random = nullptr;
    Archive* finds = nullptr;

    pagmo::population evolve(pagmo::population population) const;
};

}  // namespace termcover
