#include "search/islands/islands.hpp"

#include <pagmo/algorithm.hpp>
#include <pagmo/topologies/ring.hpp>

#include "search/front/thinning.hpp"
#include "search/in_order.hpp"
#include "search/islands/migration.hpp"

namespace termcover {
namespace {

/// Islands that evolve in step. pagmo's own archipelago gives each island a thread, which TBB's limit does
/// not bound, and its migration depends on timing. Here all islands migrate between epochs, from the
/// populations as they were, so the threads cannot change the result.
class Islands {
public:
    Islands(const Task& task, const Scalarisation& target, std::size_t count, Archive& archive)
        : task_(task),
          target_(target),
          archive_(archive),
          // With all four components as its objectives, a population can be weighed in any way.
          problem_(task.pool, {.objectives = 4, .max_terms = task.options.max_terms}),
          topology_(count, 1) {
        Random random{task.options.seed};
        pagmo::population first(problem_, 0, random.bits());
        first.push_back(problem_.encode(task.pool->included()));
        while (first.size() < tuning::population_size) {
            first.push_back(problem_.encode(task.pool->included()),
                            pagmo::vector_double(first.get_f().front()));
        }
        while (islands_.size() < count) {
            const Memetic memetic({.seed = random.bits(),
                                   .monitor = task.monitor,
                                   .known = &archive,
                                   .most_work = tuning::most_generation_work * task.usual.work});
            islands_.push_back({pagmo::algorithm(memetic), first, target});
        }
    }

    /// One generation of each island.
    void run_epoch(Goals& goals, Random& random) {
        std::vector<pagmo::individuals_group_t> migrants(islands_.size());
        for (std::size_t i = 0; i < islands_.size(); ++i) {
            for (const std::size_t neighbour : topology_.get_connections(i).first) {
                emigrate(islands_[neighbour].population, islands_[neighbour].sum, 1, migrants[i]);
            }
        }
        for (std::size_t i = 0; i < islands_.size(); ++i) {
            islands_[i].sum = goals.draw_sum(i, random);
        }
        start_in_order(islands_.size(), [&](std::size_t i) {
            Island& island = islands_[i];
            if (!goals.is_isolated(i)) {
                take_in(island, migrants[i]);
            }
            island.algorithm.extract<Memetic>()->set_sum(island.sum);
            island.population = island.algorithm.evolve(island.population);
        });

        for (std::size_t i = 0; i < islands_.size(); ++i) {
            const Memetic::Log& log = islands_[i].algorithm.extract<Memetic>()->get_log();
            archive_.merge(log.finds.value());
            keep_small(archive_, task_);
            goals.record(i, log);
        }
        goals.end_epoch(archive_);
    }

private:
    struct Island {
        pagmo::algorithm algorithm;
        pagmo::population population;
        Scalarisation sum;
    };

    /// A bonus asks for a full cover, which need not be on the front.
    const Solution& best_known(const Scalarisation& sum) const {
        return target_.bonus > 0 ? *archive_.best_up_to(sum.max_terms) : archive_.best(sum);
    }

    /// Offers the island its neighbours' migrants, and the best known cover for its sum.
    void take_in(Island& island, pagmo::individuals_group_t& migrants) const {
        auto& [ids, variables, fitness] = migrants;
        const Solution& best = best_known(island.sum);
        ids.emplace_back();
        variables.push_back(problem_.encode(best.terms));
        fitness.push_back(problem_.fitness_of(best.sums));
        immigrate(island.population, island.sum, migrants);
    }

    const Task& task_;
    Scalarisation target_;
    Archive& archive_;
    CoverProblem problem_;
    pagmo::ring topology_;
    std::vector<Island> islands_;
};

}  // namespace

UsualJob measure_usual_job(const Task& task) {
    const CoverProblem problem(task.pool, {.objectives = 4});
    pagmo::population population(problem, 0, 1);
    population.push_back(problem.encode(task.pool->included()));
    const Scalarisation usual{QualityOptions{.method = task.pool->model().method()}.weights()};
    const Archive unused(task.pool->model().options(), 2);
    const Memetic memetic({.sum = usual, .monitor = task.monitor, .known = &unused});
    population = memetic.evolve(population);
    return {problem.decode(population.get_x().front()).size(),
            std::max(memetic.get_log().work, tuning::least_usual_work)};
}

double evolve_islands(const Task& task, Scope scope, const Scalarisation& target, Archive& archive) {
    const std::size_t length = target.bonus > 0 ? target.max_terms : archive.best(target).terms.size();
    Goals goals(task, scope, target, length);
    Islands islands(task, target, goals.island_count(), archive);
    Random random{task.options.seed, goals.island_count()};
    while (goals.progress() < 1 && !task.monitor.should_stop()) {
        islands.run_epoch(goals, random);
        task.monitor.progress(scope == Scope::four_objectives ? "spreading the front" : "searching",
                              goals.progress());
    }
    return goals.work();
}

}  // namespace termcover
