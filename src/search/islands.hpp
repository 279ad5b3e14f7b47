#pragma once

#include "search/archive.hpp"
#include "search/task.hpp"

namespace termcover {

enum class Goal {
    optimum,
    front,           ///< Two objectives, and the optimum.
    four_objectives  ///< Spreads an archive that holds the optimum already.
};

/// Runs the memetic algorithm on islands, each with its own trade-off, until the archive stops improving.
void evolve_islands(const Task& task, Goal goal, Archive& archive);

}  // namespace termcover
