#pragma once

#include <cstddef>
#include <optional>
#include <pagmo/population.hpp>
#include <pagmo/types.hpp>

#include "termcover/quality/cover.hpp"

namespace termcover {

// pagmo's own selection and replacement policies, for populations of a CoverProblem. With `weights` they
// judge individuals by that sum, and with none by Pareto rank and crowding.

/// Adds copies of the population's best `count` individuals to `migrants`.
void emigrate(const pagmo::population& population, const std::optional<Weights>& weights, std::size_t count,
              pagmo::individuals_group_t& migrants);

/// Lets the migrants that the population lacks take the places of worse individuals.
void immigrate(pagmo::population& population, const std::optional<Weights>& weights,
               const pagmo::individuals_group_t& migrants);

}  // namespace termcover
