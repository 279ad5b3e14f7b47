#pragma once

#include <cstddef>

#include "search/memetic/local_search.hpp"

namespace termcover {

/// Forces one random term in or out at a time and repairs the cover. A worse result is kept with a chance
/// that falls from move to move. It cools faster where the moves would take more than `most_work`.
void anneal(LocalSearch& search, Random& random, double most_work);

}  // namespace termcover
