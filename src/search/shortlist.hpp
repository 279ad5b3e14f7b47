#pragma once

#include <cstddef>
#include <vector>

#include "search/random.hpp"
#include "search/task.hpp"

namespace termcover {

struct ShortlistOptions {
    std::size_t length = 0;
    Bans bans;
    /// By PoolIndex, or empty: the terms that have been in some good cover, which get a head start.
    std::vector<bool> proven;
};

/// Draws terms from outside the cover, favouring those whose gain is high against the price of making room.
Selection shortlist(const Task& task, const Selection& cover, const TradeOff& trade_off,
                    const ShortlistOptions& options, Random& random);

}  // namespace termcover
