#include "search/stock.hpp"

#include <pagmo/algorithm.hpp>
#include <pagmo/algorithms/maco.hpp>
#include <pagmo/algorithms/moead.hpp>
#include <pagmo/algorithms/nsga2.hpp>
#include <pagmo/algorithms/nspso.hpp>
#include <pagmo/population.hpp>
#include <pagmo/problem.hpp>
#include <pagmo/utils/multi_objective.hpp>

#include "search/parallel.hpp"
#include "search/problem.hpp"
#include "search/random.hpp"
#include "search/thinning.hpp"

namespace termcover {
namespace {

constexpr std::size_t island_count = 4;
/// A multiple of 4, as nsga2 needs.
constexpr std::size_t population_size = 64;
constexpr std::size_t migrant_count = 2;
constexpr unsigned generations_per_epoch = 10;
constexpr double epochs_at_default_effort = 50;
constexpr std::size_t most_first_terms = 30;

pagmo::algorithm make_algorithm(Algorithm algorithm, std::size_t variables, unsigned seed) {
    const double mutation = std::min(0.5, 2 / static_cast<double>(variables));
    switch (algorithm) {
        case Algorithm::moead:
            return pagmo::algorithm(pagmo::moead(generations_per_epoch, "low discrepancy", "tchebycheff", 10,
                                                 0.1, 0.5, 1, 0.9, 2, true, seed));
        case Algorithm::maco:
            return pagmo::algorithm(pagmo::maco(generations_per_epoch, 16, 1, 1, 7, 100000, 0, false, seed));
        case Algorithm::nspso:
            return pagmo::algorithm(
                pagmo::nspso(generations_per_epoch, 0.6, 2, 2, 1, 0.5, 60, "crowding distance", false, seed));
        default:
            return pagmo::algorithm(pagmo::nsga2(generations_per_epoch, 0.95, 10, mutation, 50, seed));
    }
}

/// Good covers hold few of the terms, while a uniform draw would hold half of them.
pagmo::vector_double sparse_individual(const pagmo::vector_double& lower_bounds, Random& random) {
    pagmo::vector_double variables = lower_bounds;
    for (double& variable : variables) {
        variable *= random.uniform();
    }
    for (std::size_t left = 1 + random.below(std::min(most_first_terms, variables.size())); left > 0;
         --left) {
        variables[random.below(variables.size())] = 1;
    }
    return variables;
}

struct Individuals {
    std::vector<pagmo::vector_double> variables;
    std::vector<pagmo::vector_double> fitness;
};

/// The island's individuals, with its worst replaced by the best of its neighbour.
void migrate(const Individuals& neighbour, pagmo::population& population) {
    const auto best_first = pagmo::sort_population_mo(population.get_f());
    const auto migrants = pagmo::select_best_N_mo(neighbour.fitness, migrant_count);
    for (std::size_t i = 0; i < migrants.size(); ++i) {
        population.set_xf(best_first[population_size - 1 - i], neighbour.variables[migrants[i]],
                          neighbour.fitness[migrants[i]]);
    }
}

}  // namespace

void evolve_with_pagmo(const Task& task, Archive& archive) {
    const Algorithm algorithm = task.options.algorithm;
    const auto weights =
        algorithm == Algorithm::nsga2 ? CoverProblem::Weights::whole : CoverProblem::Weights::continuous;
    const std::size_t epochs = task.scaled(epochs_at_default_effort);
    std::vector<Individuals> islands(island_count);
    for (std::size_t epoch = 0; epoch < epochs && !task.monitor.should_stop(); ++epoch) {
        std::vector<Individuals> next(island_count);
        search_in_parallel(archive, island_count, [&](std::size_t island, Archive& finds) {
            Random random{task.options.seed, epoch, island};
            pagmo::population population(CoverProblem(task, weights, task.options.objectives, finds), 0,
                                         random.bits());
            for (std::size_t i = 0; i < population_size; ++i) {
                if (epoch == 0) {
                    population.push_back(sparse_individual(population.get_problem().get_lb(), random));
                } else {
                    population.push_back(islands[island].variables[i], islands[island].fitness[i]);
                }
            }
            if (epoch > 0) {
                migrate(islands[(island + 1) % island_count], population);
            }
            population = make_algorithm(algorithm, task.pool.size(), random.bits()).evolve(population);
            next[island] = {population.get_x(), population.get_f()};
        });
        islands = std::move(next);
        keep_small(archive, task);
        task.monitor.progress("searching", static_cast<double>(epoch + 1) / static_cast<double>(epochs));
    }
}

}  // namespace termcover
