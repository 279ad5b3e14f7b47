#pragma once

#include "search/front/archive.hpp"
#include "search/task.hpp"

namespace termcover {

/// Runs one of pagmo's own algorithms on islands, for a number of generations that follows the effort.
void evolve_with_pagmo(const Task& task, Archive& archive);

}  // namespace termcover
