#pragma once

#include <algorithm>
#include <cmath>
#include <pagmo/population.hpp>

#include "search/islands/problem.hpp"

namespace termcover::testing {

inline double least_q_sum(const CoverProblem& problem, const pagmo::population& population) {
    double least = HUGE_VAL;
    for (const pagmo::vector_double& fitness : population.get_f()) {
        least = std::min(least, problem.weigh(fitness, problem.q_sum()));
    }
    return least;
}

}  // namespace termcover::testing
