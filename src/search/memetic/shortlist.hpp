#pragma once

#include <cstddef>

#include "search/random.hpp"
#include "search/state/pool.hpp"

namespace termcover {

/// Draws up to `length` terms from outside the cover, favouring those whose gain is high against
/// the price of making room for them.
Selection shortlist(const Pool& pool, const Selection& cover, const Scalarisation& sum, Random& random,
                    std::size_t length);

}  // namespace termcover
