#pragma once

#include "search/islands/goals.hpp"

namespace termcover {

/// Runs one generation of the usual job.
UsualJob measure_usual_job(const Task& task);

/// Runs the memetic algorithm on islands until every goal of the scope is met, and returns the work that this
/// took. `target` is the sum whose optimum is sought, and the archive holds a first cover.
double evolve_islands(const Task& task, Scope scope, const Scalarisation& target, Archive& archive);

}  // namespace termcover
