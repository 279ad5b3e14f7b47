#include "search/sizes.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/distinct.hpp"
#include "search/in_order.hpp"
#include "search/islands/islands.hpp"
#include "search/polish.hpp"
#include "search/state/pool_state.hpp"

namespace termcover {
namespace {

Solution polished(const Task& task, std::size_t size, const Archive& archive) {
    assert(archive.best_up_to(size) != nullptr);
    return polish_to_size(*task.pool, archive.best_up_to(size)->terms, sum_for_size(task, size),
                          task.monitor);
}

/// One generation from the best known covers of this size and those around it. Returns its work.
double improve(const Task& task, std::size_t size, std::size_t round, const Archive& archive,
               Archive& finds) {
    const CoverProblem problem(task.pool, {.objectives = 4});
    Random random{task.options.seed, size, round};
    pagmo::population population(problem, 0, random.bits());
    for (const std::size_t near : {size, size + 1, size - 1, size + 2, size}) {
        const Solution& cover = *archive.best_up_to(std::max(near, task.pool->included().size()));
        population.push_back(problem.encode(cover.terms), problem.fitness_of(cover.sums));
    }
    const Memetic memetic({1, random.bits(), sum_for_size(task, size), task.monitor, &archive,
                           tuning::most_generation_work * task.usual.work});
    memetic.evolve(population);
    finds.merge_sizes(memetic.get_log().finds.value());
    return memetic.get_log().work;
}

/// A better cover of one size often leads to better ones beside it, so those sizes get a further round.
/// Returns the work.
double improve_until_settled(const Task& task, const std::vector<std::size_t>& sizes, Archive& archive) {
    const auto value = [&](std::size_t size) { return task.q_sum()(archive.best_up_to(size)->sums); };
    std::vector<std::size_t> open = sizes;
    std::erase_if(open, [&](std::size_t size) { return task.usual.cost_of(size) > tuning::affordable_cost; });
    std::vector<std::size_t> consecutive = open;
    std::erase_if(consecutive, [](std::size_t size) { return size > tuning::every_size_up_to; });
    double work = 0;
    for (std::size_t round = 0;
         round < task.scaled(tuning::most_rounds_of_sizes) && !open.empty() && !task.monitor.should_stop();
         ++round) {
        std::vector<double> before(consecutive.size());
        std::ranges::transform(consecutive, before.begin(), value);
        std::vector<Archive> finds(open.size(), archive.branch());
        std::vector<double> works(open.size());
        start_in_order(open.size(),
                       [&](std::size_t i) { works[i] = improve(task, open[i], round, archive, finds[i]); });
        for (std::size_t i = 0; i < open.size(); ++i) {
            archive.merge_sizes(finds[i]);
            work += works[i];
        }
        const auto changed = [&](std::size_t i) {
            return i < before.size() && value(consecutive[i]) != before[i];
        };
        open.clear();
        for (std::size_t i = 0; i < consecutive.size(); ++i) {
            if ((i > 0 && changed(i - 1)) || changed(i) || changed(i + 1)) {
                open.push_back(consecutive[i]);
            }
        }
    }
    return work;
}

std::vector<std::size_t> sizes_to_offer(const Task& task, std::size_t optimum, Archive& archive) {
    const auto past = static_cast<std::size_t>(tuning::sizes_past_optimum * optimum);
    const std::size_t last =
        reachable_size(task, optimum + std::max(past, tuning::least_sizes_past_optimum), archive);
    std::vector<std::size_t> sizes{optimum, last};
    for (std::size_t size = task.pool->included().size(); size < last;) {
        sizes.push_back(size);
        // Round numbers are what people ask for.
        size = size < tuning::every_size_up_to
                   ? size + 1
                   : 5 * static_cast<std::size_t>(std::ceil(size * tuning::size_step / 5));
    }
    std::erase(sizes, 0);
    return distinct(std::move(sizes));
}

}  // namespace

Scalarisation sum_for_size(const Task& task, std::size_t size) {
    Scalarisation sum = task.q_sum();
    sum.max_terms = size;
    sum.bonus = task.pool->model().epsilon() + task.pool->resolution();
    return sum;
}

std::size_t reachable_size(const Task& task, std::size_t wanted, Archive& archive) {
    const Pool& pool = *task.pool;
    wanted = std::max(std::min(wanted, task.q_sum().max_terms), pool.included().size());
    const Solution& optimum = archive.best(task.q_sum());
    if (wanted <= optimum.terms.size()) {
        return wanted;
    }
    PoolState state(pool);
    state.assign(optimum.terms);
    // Each step takes the term that adds the most when its price is waived.
    const Scalarisation sum = task.q_sum();
    while (state.size() < wanted && !task.monitor.should_stop()) {
        std::optional<PoolIndex> best;
        double most = 2 * pool.resolution();
        for (PoolIndex term{0}; term < pool.size(); ++term) {
            const double price = pool.model().relevance()[pool[term].term] * pool.model().epsilon();
            if (const double added = state.holds(term) ? 0 : price - sum(state.addition(term));
                added > most) {
                most = added;
                best = term;
            }
        }
        if (!best) {
            break;
        }
        state.flip(*best);
    }
    archive.offer_for_size(state.solution());
    return state.size();
}

Solution search_size(const Task& task, std::size_t size, Archive& archive, double& work) {
    archive.offer_for_size(polished(task, size, archive));
    if (size > task.pool->included().size()) {
        Archive own(task.pool->model().options(), 2);
        own.offer(*archive.best_up_to(size));
        work += evolve_islands(task, Scope::optimum, sum_for_size(task, size), own);
        archive.merge_sizes(own);
    }
    return polished(task, size, archive);
}

std::vector<Solution> search_every_size(const Task& task, Archive& archive, double& work) {
    std::vector<std::size_t> sizes = sizes_to_offer(task, archive.best(task.q_sum()).terms.size(), archive);
    std::ranges::reverse(sizes);  // The longest take longest.
    work += improve_until_settled(task, sizes, archive);
    std::vector<Solution> covers(sizes.size());
    start_in_order(sizes.size(), [&](std::size_t i) {
        if (!task.monitor.should_stop()) {
            covers[i] = polished(task, sizes[i], archive);
        } else if (sizes[i] <= tuning::every_size_up_to) {
            covers[i] = *archive.best_up_to(sizes[i]);
        }
    });
    std::ranges::reverse(covers);
    return covers;
}

}  // namespace termcover
