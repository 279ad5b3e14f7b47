#pragma once

#include <cstddef>

#include "search/local_search.hpp"

namespace termcover {

/// Forces one random term in or out at a time and repairs the cover. A worse result is kept with a chance
/// that falls from move to move.
void anneal(LocalSearch& search, Random& random);

}  // namespace termcover
