#include <gtest/gtest.h>

#include <pagmo/algorithm.hpp>
#include <pagmo/archipelago.hpp>
#include <pagmo/islands/thread_island.hpp>
#include <pagmo/problems/zdt.hpp>
#include <pagmo/topologies/ring.hpp>

#include "search/islands/migration.hpp"
#include "search/memetic/memetic.hpp"
#include "support/enumeration.hpp"
#include "support/population.hpp"
#include "support/random_study.hpp"

namespace termcover {
namespace {

struct PagmoTypes : ::testing::Test {
    Analysis analysis = prepare(testing::tangled_study(3, 18), testing::lenient_options());
    std::shared_ptr<const Pool> pool = std::make_shared<Pool>(analysis.model, analysis.candidates, true);
    CoverProblem problem{pool, {}};
};

TEST_F(PagmoTypes, FindTheOptimumInsidePagmosOwnArchipelago) {
    pagmo::archipelago islands{pagmo::ring()};
    for (unsigned seed = 0; seed < 3; ++seed) {
        islands.push_back(pagmo::thread_island(), Memetic({.generations = 2, .seed = seed}),
                          pagmo::population(problem, 2 + seed, seed));
    }
    islands.evolve(4);
    islands.wait_check();
    for (const pagmo::island& island : islands) {
        EXPECT_NEAR(testing::least_q_sum(problem, island.get_population()),
                    testing::Enumeration(analysis).least_up_to(18), 1e-5);
    }
}

TEST_F(PagmoTypes, EvolveAPopulationOfAnySizeAndKeepItsFitnessTrue) {
    for (const std::size_t size : {0, 1, 7}) {
        const pagmo::population before(problem, size, 1);
        const pagmo::population after = pagmo::algorithm(Memetic()).evolve(before);
        ASSERT_EQ(after.size(), size);
        EXPECT_LE(testing::least_q_sum(problem, after), testing::least_q_sum(problem, before));
        for (std::size_t i = 0; i < size; ++i) {
            EXPECT_EQ(after.get_f()[i], problem.fitness(after.get_x()[i]));
        }
    }
    EXPECT_THROW(Memetic().evolve(pagmo::population(pagmo::zdt(), 2)), std::invalid_argument);
}

TEST_F(PagmoTypes, TheFitnessOfAWeightedCoverIsTheModels) {
    const CoverProblem weighted(pool, {.objectives = 4}, CoverProblem::Variables::continuous);
    pagmo::vector_double variables(pool->size(), -1);
    std::vector<WeightedTerm> cover;
    for (const std::size_t position : {1, 4, 5, 9}) {
        variables[position] = static_cast<double>(position) / 10;
        cover.push_back({(*pool)[PoolIndex(position)].term, variables[position]});
    }
    const pagmo::vector_double expected = weighted.fitness_of(analysis.model.evaluate(cover));
    for (std::size_t objective = 0; objective < 4; ++objective) {
        EXPECT_NEAR(weighted.fitness(variables)[objective], expected[objective], 1e-5);
    }
}

TEST_F(PagmoTypes, ABetterMigrantReplacesTheWorstIndividualOnce) {
    pagmo::population population(problem, 4, 1);
    const pagmo::population evolved = Memetic().evolve(population);
    pagmo::individuals_group_t migrants;
    emigrate(evolved, problem.q_sum(), 1, migrants);
    emigrate(evolved, problem.q_sum(), 1, migrants);
    ASSERT_LT(testing::least_q_sum(problem, evolved), testing::least_q_sum(problem, population));
    immigrate(population, problem.q_sum(), migrants);
    EXPECT_EQ(testing::least_q_sum(problem, population), testing::least_q_sum(problem, evolved));
    EXPECT_EQ(std::ranges::count(population.get_f(), std::get<2>(migrants).front()), 1);
}

}  // namespace
}  // namespace termcover
