#pragma once

#include "search/state/pool.hpp"
#include "termcover/core/monitor.hpp"

namespace termcover {

/// Improves a cover until no addition, removal or swap of one term, over the whole pool, lowers the sum.
/// Annealing sees only shortlists, so this is what makes a result sound at any scale.
Solution polish(const Pool& pool, const Selection& cover, const Scalarisation& sum, const Monitor& monitor);

/// Brings a cover to exactly `sum.max_terms` terms, which the pool must have, and then swaps in the same way.
Solution polish_to_size(const Pool& pool, const Selection& cover, const Scalarisation& sum,
                        const Monitor& monitor);

}  // namespace termcover
