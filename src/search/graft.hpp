#pragma once

#include "search/archive.hpp"
#include "search/walker.hpp"

namespace termcover {

/// Crossover. Where the walker's cover and the donor differ, it tries the donor's terms for one connected
/// region at a time, repairs the cover, and keeps what is better. Every result is offered to `finds`.
void graft(Walker& walker, const Selection& donor, Random& random, Archive& finds);

}  // namespace termcover
