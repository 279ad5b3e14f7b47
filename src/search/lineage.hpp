#pragma once

#include "search/archive.hpp"
#include "search/random.hpp"
#include "search/task.hpp"

namespace termcover {

/// An island's own line of search.
struct Lineage {
    Bans bans;
    Solution cover;
    bool independent = true;  ///< It did not start from the best known cover.
};

/// Starts a line of search from a greedy cover. Most lines do without a few of the strongest terms of
/// `best_known`, and without their look-alikes: a strong term hides the covers that many weaker ones make.
Lineage found_lineage(const Task& task, const Selection& best_known, const TradeOff& trade_off,
                      Random& random);

}  // namespace termcover
