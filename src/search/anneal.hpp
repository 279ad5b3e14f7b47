#pragma once

#include <cstddef>

#include "search/archive.hpp"
#include "search/walker.hpp"

namespace termcover {

/// Forces one random term in or out at a time and repairs the cover. A worse result is kept with a chance
/// that falls from move to move. Every result is offered to `finds`.
void anneal(Walker& walker, std::size_t moves, Random& random, Archive& finds, const Monitor& monitor);

}  // namespace termcover
