#include "search/islands/migration.hpp"

#include <algorithm>
#include <pagmo/r_policies/fair_replace.hpp>
#include <pagmo/s_policies/select_best.hpp>

#include "search/islands/problem.hpp"

namespace termcover {
namespace {

/// What a policy needs to see of some individuals: their numbers from `first` on, and what they are judged
/// by. The long decision vectors stay behind.
pagmo::individuals_group_t judged(const std::vector<pagmo::vector_double>& fitness, std::size_t first,
                                  const pagmo::population& population,
                                  const std::optional<Weights>& weights) {
    const CoverProblem& problem = *population.get_problem().extract<CoverProblem>();
    pagmo::individuals_group_t group;
    auto& [numbers, variables, values] = group;
    for (const pagmo::vector_double& own : fitness) {
        numbers.push_back(first + numbers.size());
        variables.emplace_back();
        values.push_back(weights ? pagmo::vector_double{problem.weigh(own, *weights)} : own);
    }
    return group;
}

std::size_t objective_count(const pagmo::population& population, const std::optional<Weights>& weights) {
    return weights ? 1 : population.get_problem().get_nobj();
}

}  // namespace

void emigrate(const pagmo::population& population, const std::optional<Weights>& weights, std::size_t count,
              pagmo::individuals_group_t& migrants) {
    const auto best = pagmo::select_best(count).select(judged(population.get_f(), 0, population, weights), 0,
                                                       0, objective_count(population, weights), 0, 0, {});
    auto& [ids, variables, fitness] = migrants;
    for (const std::size_t position : std::get<0>(best)) {
        ids.push_back(population.get_ID()[position]);
        variables.push_back(population.get_x()[position]);
        fitness.push_back(population.get_f()[position]);
    }
}

void immigrate(pagmo::population& population, const std::optional<Weights>& weights,
               const pagmo::individuals_group_t& migrants) {
    const auto& [ids, variables, fitness] = migrants;
    std::vector<std::size_t> novel;
    std::vector<pagmo::vector_double> novel_fitness;
    for (std::size_t i = 0; i < fitness.size(); ++i) {
        if (std::ranges::count(population.get_f(), fitness[i]) +
                std::ranges::count(novel_fitness, fitness[i]) ==
            0) {
            novel.push_back(i);
            novel_fitness.push_back(fitness[i]);
        }
    }
    const std::size_t size = population.size();
    const std::vector<unsigned long long> survivors =
        std::get<0>(pagmo::fair_replace(std::min(size, novel.size()))
                        .replace(judged(population.get_f(), 0, population, weights), 0, 0,
                                 objective_count(population, weights), 0, 0, {},
                                 judged(novel_fitness, size, population, weights)));
    std::size_t place = 0;
    for (const std::size_t number : survivors) {
        if (number >= size) {
            while (std::ranges::count(survivors, place) > 0) {
                ++place;
            }
            population.set_xf(place++, variables[novel[number - size]], fitness[novel[number - size]]);
        }
    }
}

}  // namespace termcover
