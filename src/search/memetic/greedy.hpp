#pragma once

#include "search/random.hpp"
#include "search/state/pool.hpp"

namespace termcover {

/// A first cover: the included terms, then each term that still pays, from the strongest down in a noisy
/// order.
Solution greedy_cover(const Pool& pool, const Scalarisation& sum, Random& random);

}  // namespace termcover
