#include "search/islands/stock.hpp"

#include <pagmo/algorithm.hpp>
#include <pagmo/algorithms/maco.hpp>
#include <pagmo/algorithms/moead.hpp>
#include <pagmo/algorithms/nsga2.hpp>
#include <pagmo/algorithms/nspso.hpp>
#include <pagmo/population.hpp>
#include <pagmo/problem.hpp>
#include <pagmo/topologies/ring.hpp>

#include "search/front/thinning.hpp"
#include "search/in_order.hpp"
#include "search/islands/migration.hpp"
#include "search/islands/problem.hpp"
#include "search/random.hpp"

namespace termcover {
namespace {

/// One generation for each call, with a memory between calls. The settings are pagmo's defaults, but for a
/// mutation rate that suits sparse covers and smaller neighbourhoods that suit the population.
pagmo::algorithm make_algorithm(Algorithm algorithm, std::size_t variables, unsigned seed) {
    const double mutation = std::min(0.5, 2 / static_cast<double>(variables));
    switch (algorithm) {
        case Algorithm::moead:
            return pagmo::algorithm(
                pagmo::moead(1, "low discrepancy", "tchebycheff", 10, 0.1, 0.5, 1, 0.9, 2, true, seed));
        case Algorithm::maco:
            return pagmo::algorithm(pagmo::maco(1, 16, 1, 1, 7, 100000, 0, true, seed));
        case Algorithm::nspso:
            return pagmo::algorithm(pagmo::nspso(1, 0.6, 2, 2, 1, 0.5, 60, "crowding distance", true, seed));
        default:
            return pagmo::algorithm(pagmo::nsga2(1, 0.95, 10, mutation, 50, seed));
    }
}

/// Good covers hold few of the terms, while a uniform draw would hold half of them.
pagmo::vector_double sparse_individual(const pagmo::vector_double& lower_bounds, Random& random) {
    pagmo::vector_double variables = lower_bounds;
    for (double& variable : variables) {
        variable *= random.uniform();
    }
    for (std::size_t left = 1 + random.below(std::min(tuning::stock_first_terms, variables.size())); left > 0;
         --left) {
        variables[random.below(variables.size())] = 1;
    }
    return variables;
}

/// Evolves a population for one epoch, and offers its covers, rounded at each of their weights.
void evolve(pagmo::population& population, const Task& task, Random& random, Archive& finds) {
    while (population.size() < tuning::stock_population) {
        population.push_back(sparse_individual(population.get_problem().get_lb(), random));
    }
    // One generation at a time, since an algorithm cannot be interrupted.
    const pagmo::algorithm algorithm =
        make_algorithm(task.options.algorithm, task.pool->size(), random.bits());
    for (unsigned left = tuning::stock_generations_per_epoch; left > 0 && !task.monitor.should_stop();
         --left) {
        population = algorithm.evolve(population);
    }
    const CoverProblem& problem = *population.get_problem().extract<CoverProblem>();
    for (const pagmo::vector_double& variables : population.get_x()) {
        for (auto& [cover, share] : problem.roundings(variables)) {
            finds.offer(std::move(cover));
        }
    }
}

}  // namespace

void evolve_with_pagmo(const Task& task, Archive& archive) {
    const CoverProblem problem(task.pool, task.options,
                               task.options.algorithm == Algorithm::nsga2
                                   ? CoverProblem::Variables::whole
                                   : CoverProblem::Variables::continuous);
    const pagmo::ring topology(tuning::stock_islands, 1);
    std::vector<pagmo::population> islands(tuning::stock_islands, pagmo::population(problem, 0, 1));
    const std::size_t epochs = task.scaled(tuning::stock_epochs);
    for (std::size_t epoch = 0; epoch < epochs && !task.monitor.should_stop(); ++epoch) {
        std::vector<Archive> finds(islands.size(), archive.branch());
        start_in_order(islands.size(), [&](std::size_t i) {
            Random random{task.options.seed, epoch, i};
            evolve(islands[i], task, random, finds[i]);
        });
        std::vector<pagmo::individuals_group_t> migrants(islands.size());
        for (std::size_t i = 0; i < islands.size(); ++i) {
            for (const std::size_t neighbour : topology.get_connections(i).first) {
                emigrate(islands[neighbour], std::nullopt, 1, migrants[i]);
            }
        }
        for (std::size_t i = 0; i < islands.size(); ++i) {
            immigrate(islands[i], std::nullopt, migrants[i]);
            archive.merge(finds[i]);
        }
        keep_small(archive, task);
        task.monitor.progress("searching", static_cast<double>(epoch + 1) / static_cast<double>(epochs));
    }
}

}  // namespace termcover
