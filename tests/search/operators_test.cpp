#include <gtest/gtest.h>

#include <numeric>

#include "search/memetic/anneal.hpp"
#include "search/memetic/graft.hpp"
#include "search/memetic/greedy.hpp"
#include "search/memetic/memetic.hpp"
#include "support/enumeration.hpp"
#include "support/population.hpp"
#include "support/random_study.hpp"

namespace termcover {
namespace {

/// A local search over all candidates of a study.
struct Bench {
    explicit Bench(const Study& study) : analysis(prepare(study, testing::lenient_options())) {}

    static Selection everything(const Pool& pool) {
        Selection terms(pool.size());
        std::iota(terms.begin(), terms.end(), PoolIndex(0));
        return terms;
    }

    /// Descends from a greedy cover.
    Solution local_optimum() {
        search.restart_from(greedy_cover(pool, search.sum(), random).terms);
        return search.state().solution();
    }

    Analysis analysis;
    Pool pool{analysis.model, analysis.candidates};
    WorkingSet set{pool, everything(pool)};
    Random random{1};
    Archive finds{analysis.model.options(), 2};
    Monitor monitor;
    LocalSearch search{set, {analysis.model.options().weights()}, random, finds, monitor};
};

TEST(Anneal, LeavesLocalOptimaForTheBestCover) {
    int stuck = 0;
    int solved = 0;
    for (unsigned seed = 0; seed < 12; ++seed) {
        Bench bench(testing::tangled_study(seed, 16));
        const double best = testing::Enumeration(bench.analysis).least_up_to(16) + 1e-5;
        bench.local_optimum();
        stuck += bench.search.value() > best ? 1 : 0;
        anneal(bench.search, bench.random, HUGE_VAL);
        solved += bench.search.sum()(bench.finds.best(bench.search.sum()).sums) <= best ? 1 : 0;
    }
    EXPECT_GE(stuck, 5);
    EXPECT_GE(solved, 11);
}

TEST(Graft, TakesTheBetterRegionsOfBothParents) {
    for (unsigned seed = 0; seed < 5; ++seed) {
        Bench bench(testing::random_study(seed, 400));
        const double donor_value = bench.search.sum()(bench.local_optimum().sums);
        const Selection donor = bench.search.state().solution().terms;
        const double stock_value = bench.search.sum()(bench.local_optimum().sums);
        graft(bench.search, donor);
        EXPECT_LT(bench.search.value(), std::min(donor_value, stock_value) - 1);
    }
}

TEST(Graft, LetsOneGenerationBeatEveryIndividual) {
    Bench bench(testing::random_study(1, 400));
    const CoverProblem problem(std::make_shared<Pool>(bench.analysis.model, bench.analysis.candidates), {});
    pagmo::population population(problem, 0, 1);
    for (int parent = 0; parent < 4; ++parent) {
        population.push_back(problem.encode(bench.local_optimum().terms));
    }
    const double best_parent = testing::least_q_sum(problem, population);
    // With next to no annealing, the offspring is one more local optimum, and only crossing can do better.
    const Memetic memetic({.most_work = 1});
    EXPECT_LT(testing::least_q_sum(problem, memetic.evolve(population)), best_parent - 1);
    EXPECT_GT(memetic.get_log().shortfall, 0);
}

}  // namespace
}  // namespace termcover
