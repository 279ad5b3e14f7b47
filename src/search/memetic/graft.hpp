#pragma once

#include "search/memetic/local_search.hpp"

namespace termcover {

/// Crossover: takes the donor's terms in those regions where they do better than the search's.
///
/// The terms of one parent overlap little among themselves, and mostly with their rivals from the other
/// parent. Choosing among all mixtures of the two is then close to a minimum cut. Each connected region of
/// that cut is grafted, repaired, and kept if the cover is better for it.
void graft(LocalSearch& search, const Selection& donor);

}  // namespace termcover
