#pragma once

#include <cstddef>

#include "search/random.hpp"
#include "search/task.hpp"

namespace termcover {

/// Draws up to `count` terms from outside the cover, favouring those whose gain is high against the price of
/// making room for them. Banned terms are left out.
Selection shortlist(const Task& task, const Bans& bans, const Selection& cover, const TradeOff& trade_off,
                    std::size_t count, Random& random);

}  // namespace termcover
