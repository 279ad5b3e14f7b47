#pragma once

#include "search/pool.hpp"
#include "search/random.hpp"

namespace termcover {

/// The terms that one line of search does without: ascending, and never included terms.
using Bans = Selection;

/// A few of the cover's strongest terms, with their look-alikes. A strong term hides the covers that many
/// weaker ones make, and no short move leads from the one to the other. The cover must not be empty.
Bans draw_bans(const Pool& pool, const Selection& cover, const Scalarisation& sum, Random& random);

/// A first cover: the included terms, then each term that still pays: the `preferred` first, then the rest
/// from the strongest down in a noisy order.
Solution greedy_cover(const Pool& pool, const Bans& bans, const Selection& preferred,
                      const Scalarisation& sum, Random& random);

}  // namespace termcover
