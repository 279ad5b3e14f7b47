#include "search/neighbours.hpp"

#include "search/parallel.hpp"
#include "search/shortlist.hpp"
#include "search/thinning.hpp"

namespace termcover {
namespace {

constexpr std::size_t stretch_count = 32;
constexpr std::size_t shortlist_length = 80;
/// A cover's neighbourhood is as deep as it can be with about this many covers in it, counted over the pool.
constexpr double neighbourhood_size = 3000;

std::size_t affordable_depth(std::size_t terms) {
    std::size_t depth = 1;
    double covers = terms;
    while (depth < terms &&
           (covers *= static_cast<double>(terms - depth) / (depth + 1)) <= neighbourhood_size) {
        ++depth;
    }
    return depth;
}

/// Offers every cover within `depth` flips of the `free` terms.
void offer_within(CoverState& state, std::span<const Slot> free, std::size_t depth, const Task& task,
                  Archive& finds) {
    for (std::size_t i = 0; i < free.size(); ++i) {
        const int sign = state.holds(free[i]) ? -1 : 1;
        const bool wanted = state.slots().size() + sign <= task.max_terms() &&
                            finds.wants(plus(state.components(), sign, state.contribution(free[i])));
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
    std::vector<bool> used(task.pool.size());
    Selection terms =
        shortlist(task, covers.front(), configured_trade_off(task.pool.model()), {shortlist_length}, random);
    for (const Selection& cover : covers) {
        for (const PoolIndex term : cover) {
            if (!used[term]) {
                terms.push_back(term);
                used[term] = true;
            }
        }
    }
    const WorkingSet set(task.pool, distinct(std::move(terms)));
    std::vector<Slot> free;
    for (Slot slot = 0; slot < set.size(); ++slot) {
        if (!std::binary_search(task.included.begin(), task.included.end(), set.term(slot))) {
            free.push_back(slot);
        }
    }
    CoverState state(set);
    for (const Selection& cover : covers) {
        state.assign(cover);
        offer_within(state, free, affordable_depth(task.pool.size()), task, finds);
    }
}

}  // namespace

void explore_neighbours(const Task& task, Archive& archive) {
    const std::size_t budget = task.scaled(2 * task.options.front_size);
    for (std::size_t explored = 0; explored < budget && !task.monitor.should_stop();) {
        thin(archive, task.pool, task.options.front_size);
        const std::vector<Selection> covers = archive.take_unexplored();
        if (covers.empty()) {
            return;
        }
        const std::size_t stretches = std::min(stretch_count, 1 + covers.size() / 8);
        search_in_parallel(archive, stretches, [&](std::size_t stretch, Archive& finds) {
            const std::size_t first = covers.size() * stretch / stretches;
            const std::size_t last = covers.size() * (stretch + 1) / stretches;
            Random random{task.options.seed, explored + first};
            explore_stretch(task, std::span(covers).subspan(first, last - first), random, finds);
        });
        explored += covers.size();
    }
}

}  // namespace termcover
