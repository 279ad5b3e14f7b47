#pragma once

#include "search/random.hpp"
#include "search/task.hpp"

namespace termcover {

/// A first cover: the included terms, then each term that still pays: the `preferred` first, then the rest
/// from the strongest down in a noisy order.
Selection greedy_cover(const Task& task, const Bans& bans, const Selection& preferred,
                       const TradeOff& trade_off, Random& random);

}  // namespace termcover
