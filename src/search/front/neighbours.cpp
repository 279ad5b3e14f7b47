#include "search/front/neighbours.hpp"

#include "core/distinct.hpp"
#include "search/front/thinning.hpp"
#include "search/in_order.hpp"
#include "search/memetic/shortlist.hpp"

namespace termcover {
namespace {

std::size_t affordable_depth(std::size_t terms) {
    std::size_t depth = 1;
    double covers = terms;
    while (depth < terms &&
           (covers *= static_cast<double>(terms - depth) / (depth + 1)) <= tuning::neighbourhood_size) {
        ++depth;
    }
    return depth;
}

/// Offers every cover within `depth` flips of the `free` terms.
void offer_within(CoverState& state, std::span<const Slot> free, std::size_t depth, const Task& task,
                  Archive& finds) {
    for (std::size_t i = 0; i < free.size(); ++i) {
        const int sign = state.holds(free[i]) ? -1 : 1;
        const bool wanted = state.slots().size() + sign <= task.q_sum().max_terms &&
                            finds.wants(plus(state.sums(), sign, state.contribution(free[i])));
        if (!wanted && depth == 1) {
            continue;
        }
        state.flip(free[i]);
        if (wanted) {
            finds.offer(state);
        }
        if (depth > 1) {
            offer_within(state, free.subspan(i + 1), depth - 1, task, finds);
        }
        state.flip(free[i]);
    }
}

/// Covers that are adjacent on the front share most terms, and so one working set.
void explore_stretch(const Task& task, std::span<const Selection> covers, Random& random, Archive& finds) {
    // With four objectives, a term that never pays in q_sum can still reach the front by covering hits.
    Scalarisation sum = task.q_sum();
    sum.bonus = finds.objective_count() == 4 ? task.pool->model().epsilon() + task.pool->resolution() : 0;
    std::vector<bool> used(task.pool->size());
    Selection terms = shortlist(*task.pool, covers.front(), sum, random, tuning::stretch_shortlist);
    for (const Selection& cover : covers) {
        for (const PoolIndex term : cover) {
            if (!used[term]) {
                terms.push_back(term);
                used[term] = true;
            }
        }
    }
    const WorkingSet set(*task.pool, distinct(std::move(terms)));
    std::vector<Slot> free;
    for (Slot slot = 0; slot < set.size(); ++slot) {
        if (!task.pool->is_included(set.term(slot))) {
            free.push_back(slot);
        }
    }
    // Only a set that lacks no useful term is worth a deeper search.
    const std::size_t depth = set.size() < tuning::stretch_shortlist ? affordable_depth(set.size()) : 1;
    CoverState state(set);
    for (const Selection& cover : covers) {
        if (task.monitor.should_stop()) {
            return;
        }
        state.assign(cover);
        offer_within(state, free, depth, task, finds);
    }
}

}  // namespace

void explore_neighbours(const Task& task, Archive& archive) {
    const std::size_t budget = task.scaled(2 * task.options.front_size);
    for (std::size_t explored = 0; explored < budget && !task.monitor.should_stop();) {
        thin_to_front(archive, task);
        const std::vector<Selection> covers = archive.take_unexplored();
        if (covers.empty()) {
            return;
        }
        const std::size_t stretches =
            std::min(tuning::most_stretches, 1 + covers.size() / tuning::covers_per_stretch);
        std::vector<Archive> finds(stretches, archive.branch());
        start_in_order(stretches, [&](std::size_t stretch) {
            const std::size_t first = covers.size() * stretch / stretches;
            const std::size_t last = covers.size() * (stretch + 1) / stretches;
            Random random{task.options.seed, explored + first};
            explore_stretch(task, std::span(covers).subspan(first, last - first), random, finds[stretch]);
        });
        for (const Archive& found : finds) {
            archive.merge(found);
            keep_small(archive, task);
        }
        for (const Selection& cover : covers) {
            explored += static_cast<std::size_t>(
                std::ceil(task.usual.cost_of(cover.size()) / tuning::affordable_cost));
        }
    }
}

}  // namespace termcover
