#include "termcover/search/search.hpp"

#include <fmt/core.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>

#include "proof/proof.hpp"
#include "search/deadline.hpp"
#include "search/front/neighbours.hpp"
#include "search/front/rescore.hpp"
#include "search/front/thinning.hpp"
#include "search/islands/islands.hpp"
#include "search/islands/stock.hpp"
#include "search/memetic/greedy.hpp"
#include "search/parameters.hpp"
#include "search/polish.hpp"
#include "search/sizes.hpp"
#include "search/state/pool_state.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// One search, from the candidates to a front.
class Search {
public:
    Search(const QualityModel& model, const Candidates& candidates, const SearchOptions& options,
           const Monitor& monitor)
        : candidates_(candidates),
          timed_(with_time_limit(monitor, options.time_limit)),
          task_{std::make_shared<Pool>(model, candidates),
                options,
                {monitor.progress, [this] { return stops(); }}},
          archive_(model.options(), 2) {}

    Front optimum() {
        search(Scope::optimum);
        const Solution cover = task_.options.size ? search_wanted_size() : prove_optimum();
        return {.covers = {rescored(*task_.pool, cover.terms)},
                .cut_short = stopped_,
                .proven = proven_,
                .size_proven = size_proven_};
    }

    Front front() {
        search(Scope::front);
        std::vector<Cover> sizes = search_sizes();
        if (task_.options.objectives == 4) {
            spread_over_four_objectives();
        }
        thin_to_front(archive_, task_);
        Front front = rescored_front(task_, archive_);
        front.sizes = std::move(sizes);
        front.cut_short = stopped_;
        front.proven = proven_;
        front.size_proven = size_proven_;
        return front;
    }

private:
    /// A request to stop is remembered, so that a result is marked whenever any stage was cut short.
    bool stops() {
        if (!stopped_ && timed_.should_stop()) {
            stopped_ = true;
        }
        return stopped_;
    }

    bool is_memetic() const { return task_.options.algorithm == Algorithm::memetic; }
    bool has_choice() const { return task_.pool->size() > task_.pool->included().size(); }

    void offer_included_terms() {
        PoolState state(*task_.pool);
        state.assign(task_.pool->included());
        archive_.offer(state.solution());
    }

    void search_memetically(Scope scope) {
        const QualityModel& model = task_.pool->model();
        // A search that is stopped at once still has a fair cover to show.
        Random random{task_.options.seed};
        archive_.offer(greedy_cover(*task_.pool, task_.q_sum(), random));
        const Solution first = archive_.best(task_.q_sum());
        // The usual job needs no limits, and measuring it would be a large part of a short search.
        const bool is_usual = scope == Scope::optimum && !task_.options.size &&
                              !is_unusual(task_.q_sum(), first.terms.size(), model.method());
        task_.usual = is_usual ? UsualJob{first.terms.size(), HUGE_VAL} : measure_usual_job(task_);
        // At a tiny w_r the k_r transform leaves the optimum alone on the front.
        const Quality quality = combine(first.sums, model.options());
        scope = quality.folded_r == 0 && quality.q_r > 0 ? Scope::optimum : scope;
        work_ = evolve_islands(task_, scope, task_.q_sum(), archive_);
        if (scope == Scope::front) {
            explore_neighbours(task_, archive_);
        }
    }

    /// Fills the archive for two objectives, and settles its optimum.
    void search(Scope scope) {
        offer_included_terms();
        if (has_choice() && is_memetic()) {
            search_memetically(scope);
        } else if (has_choice()) {
            task_.usual = measure_usual_job(task_);
            Task two = task_;
            two.options.objectives = 2;
            evolve_with_pagmo(two, archive_);
        }
        offer_polished(archive_.best(task_.q_sum()).terms);
    }

    void offer_polished(const Selection& cover) {
        archive_.offer(polish(*task_.pool, cover, task_.q_sum(), task_.monitor));
    }

    /// Tries to prove that a cover has the least of a sum, and replaces it by any better one that turns up.
    bool prove(Solution& cover, const Scalarisation& sum) {
        const Pool& pool = *task_.pool;
        std::vector<TermIndex> terms;
        for (const PoolIndex term : cover.terms) {
            terms.push_back(pool[term].term);
        }
        const double budget =
            task_.options.prove * std::max(tuning::proof_share * work_, tuning::least_proof_work);
        const Proof proof = prove_optimal(pool.model(), candidates_, terms,
                                          {budget, sum.max_terms, sum.bonus}, task_.monitor);
        if (proof.better) {
            cover = polish(pool, pool.positions_of(*proof.better), sum, task_.monitor);
        }
        return proof.complete;
    }

    Solution prove_optimum() {
        Solution optimum = archive_.best(task_.q_sum());
        proven_ = prove(optimum, task_.q_sum());
        archive_.offer(optimum);
        return optimum;
    }

    Solution search_wanted_size() {
        const std::size_t size = reachable_size(task_, task_.options.size.value(), archive_);
        const Solution found = search_size(task_, size, archive_, work_);
        // The proof is over covers of up to that size, so it says nothing if a shorter one wins.
        Solution best = found;
        const bool complete = prove(best, sum_for_size(task_, size));
        size_proven_ = complete && best.terms.size() == size;
        return best.terms.size() == size ? best : found;
    }

    std::vector<Cover> search_sizes() {
        std::vector<Solution> found = search_every_size(task_, archive_, work_);
        if (task_.options.size) {
            found.insert(found.begin(), search_wanted_size());
        }
        // The search for a size may have come upon a better optimum, which is then the best of its own size.
        const Weights q_sum = task_.q_sum();
        for (const Solution& cover : found) {
            if (q_sum(cover.sums) < q_sum(archive_.best(q_sum).sums)) {
                offer_polished(cover.terms);
            }
        }
        found.insert(found.begin(), prove_optimum());
        std::erase_if(found, [](const Solution& cover) { return cover.terms.empty(); });
        std::ranges::stable_sort(found, {}, [&](const Solution& cover) {
            return std::pair(cover.terms.size(), q_sum(cover.sums));
        });
        const auto same_size = [](const Solution& a, const Solution& b) {
            return a.terms.size() == b.terms.size();
        };
        found.erase(std::unique(found.begin(), found.end(), same_size), found.end());

        std::vector<Cover> covers(found.size());
        tbb::parallel_for(std::size_t{0}, found.size(),
                          [&](std::size_t i) { covers[i] = rescored(*task_.pool, found[i].terms); });
        return covers;
    }

    /// It starts from the front with two objectives, so that both give the same optimum.
    void spread_over_four_objectives() {
        const QualityModel& model = task_.pool->model();
        thin_to_front(archive_, task_);
        const Archive folded = std::exchange(archive_, Archive(model.options(), 4));
        if (!task_.pool->has_coverage()) {
            task_.pool = std::make_shared<Pool>(model, candidates_, true);
        }
        archive_.limit_branches(std::max(task_.options.front_size, SearchOptions{}.front_size) /
                                tuning::finds_in_front);
        PoolState state(*task_.pool);
        const Solution* optimum = &folded.best(task_.q_sum());
        for (const Solution& cover : folded.entries()) {
            if (&cover == optimum || !stops()) {
                state.assign(cover.terms);
                archive_.offer(state.solution());
            }
        }
        offer_included_terms();
        if (has_choice() && is_memetic()) {
            evolve_islands(task_, Scope::four_objectives, task_.q_sum(), archive_);
            explore_neighbours(task_, archive_);
        } else if (has_choice()) {
            evolve_with_pagmo(task_, archive_);
        }
    }

    const Candidates& candidates_;
    Monitor timed_;
    std::atomic<bool> stopped_ = false;
    Task task_;
    Archive archive_;
    double work_ = 0;
    bool proven_ = false;
    bool size_proven_ = false;
};

void check(const Candidates& candidates, const SearchOptions& options) {
    validate(options);
    for (const auto& [key, limit] : {std::pair("max_terms", options.max_terms), {"size", options.size}}) {
        if (limit && candidates.included.size() > *limit) {
            throw InputError(fmt::format("include names {} terms, but {} is {}; raise it, or include fewer",
                                         candidates.included.size(), key, *limit))
                .advise(key, std::to_string(candidates.included.size()));
        }
    }
}

}  // namespace

Front find_front(const QualityModel& model, const Candidates& candidates, const SearchOptions& options,
                 const Monitor& monitor) {
    check(candidates, options);
    return Search(model, candidates, options, monitor).front();
}

Front find_optimum(const QualityModel& model, const Candidates& candidates, const SearchOptions& options,
                   const Monitor& monitor) {
    check(candidates, options);
    return Search(model, candidates, options, monitor).optimum();
}

}  // namespace termcover
