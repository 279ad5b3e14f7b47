#pragma once

#include "search/front/archive.hpp"
#include "search/task.hpp"

namespace termcover {

/// Pareto local search: offers the covers that lie a few flips from those in the archive. It fills the
/// hollows of the front, which no weighted sum favours.
void explore_neighbours(const Task& task, Archive& archive);

}  // namespace termcover
