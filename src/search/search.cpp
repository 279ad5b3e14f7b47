#include "termcover/search/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "search/deadline.hpp"
#include "search/greedy.hpp"
#include "search/islands.hpp"
#include "search/neighbours.hpp"
#include "search/rescore.hpp"
#include "search/stock.hpp"
#include "search/thinning.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// The included terms, then those that can pay, then the rest. The rest only make both of the two objectives
/// worse; leaving them off the end keeps the others' positions the same in the pools for two and for four.
struct OrderedTerms {
    OrderedTerms(const QualityModel& model, const Candidates& candidates) : all(candidates.terms) {
        const auto is_included = [&](TermIndex term) {
            return std::binary_search(candidates.included.begin(), candidates.included.end(), term);
        };
        const auto can_pay = [&](TermIndex term) {
            return greatest_gain(model, term, configured_trade_off(model)) > 0;
        };
        const auto others = std::stable_partition(all.begin(), all.end(), is_included);
        paying = std::stable_partition(others, all.end(), can_pay) - all.begin();
        for (PoolIndex term{0}; term < candidates.included.size(); ++term) {
            included.push_back(term);
        }
    }

    std::vector<TermIndex> all;
    std::size_t paying = 0;
    Selection included;
};

void offer_cover(const Task& task, const Selection& cover, Archive& archive) {
    const WorkingSet set(task.pool, distinct(cover));
    CoverState state(set);
    state.assign(cover);
    archive.offer(state);
}

/// Fills an empty archive for the task.
void search(const Task& task, Goal goal, Archive& archive) {
    offer_cover(task, task.included, archive);
    if (task.pool.size() == task.included.size()) {
        return;
    }
    if (task.options.algorithm != Algorithm::memetic) {
        evolve_with_pagmo(task, archive);
        return;
    }
    // So that a search that is stopped at once has a fair cover to show.
    Random random{task.options.seed};
    offer_cover(task, greedy_cover(task, {}, {}, configured_trade_off(task.pool.model()), random), archive);
    evolve_islands(task, goal, archive);
    if (goal == Goal::front) {
        explore_neighbours(task, archive);
    }
}

Front finish(const Pool& pool, Archive& archive, std::size_t size) {
    thin(archive, pool, size);
    return rescored_front(pool, archive);
}

Front search_two_objectives(const QualityModel& model, const OrderedTerms& terms,
                            const SearchOptions& options, const Monitor& monitor, Goal goal) {
    const Pool pool(model, std::span(terms.all).first(terms.paying));
    Archive archive(model.options(), 2);
    search({pool, options, monitor, terms.included}, goal, archive);
    return finish(pool, archive, goal == Goal::optimum ? 1 : options.front_size);
}

Front search_four_objectives(const QualityModel& model, const OrderedTerms& terms,
                             const SearchOptions& options, const Monitor& monitor) {
    const Pool pool(model, terms.all);
    const Task task{pool, options, monitor, terms.included};
    Archive archive(model.options(), 4);
    if (options.algorithm != Algorithm::memetic || pool.size() == terms.included.size()) {
        search(task, Goal::front, archive);
    } else {
        // The search with two objectives comes first, so that both give the same optimum.
        const Pool paying(model, std::span(terms.all).first(terms.paying));
        Archive folded(model.options(), 2);
        search({paying, options, monitor, terms.included}, Goal::front, folded);
        offer_cover(task, task.included, archive);
        archive.merge(std::move(folded));
        evolve_islands(task, Goal::four_objectives, archive);
        explore_neighbours(task, archive);
    }
    return finish(pool, archive, options.front_size);
}

Front run(const QualityModel& model, const Candidates& candidates, const SearchOptions& options,
          const Monitor& monitor, Goal goal) {
    if (options.max_terms && candidates.included.size() > *options.max_terms) {
        throw InputError(
            fmt::format("include names {} terms, but max_terms is {}; raise it, or include fewer",
                        candidates.included.size(), *options.max_terms));
    }
    const Monitor timed = with_time_limit(monitor, options.time_limit);
    std::atomic<bool> stopped = false;
    const auto should_stop = [&] {
        if (timed.should_stop()) {
            stopped = true;
        }
        return stopped.load();
    };
    const Monitor watched{monitor.progress, should_stop};

    const OrderedTerms terms(model, candidates);
    Front front = goal == Goal::front && options.objectives == 4
                      ? search_four_objectives(model, terms, options, watched)
                      : search_two_objectives(model, terms, options, watched, goal);
    front.cut_short = stopped;
    return front;
}

}  // namespace

Front find_front(const QualityModel& model, const Candidates& candidates, const SearchOptions& options,
                 const Monitor& monitor) {
    return run(model, candidates, options, monitor, Goal::front);
}

Front find_optimum(const QualityModel& model, const Candidates& candidates, const SearchOptions& options,
                   const Monitor& monitor) {
    return run(model, candidates, options, monitor, Goal::optimum);
}

}  // namespace termcover
