#include "search/rescore.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>

namespace termcover {
namespace {

Cover to_cover(const Pool& pool, Selection selection) {
    std::ranges::sort(selection, {}, [&](PoolIndex term) {
        return std::pair(pool.model().term_score(pool[term].term), std::size_t{term});
    });
    Cover cover;
    for (const PoolIndex term : selection) {
        cover.terms.push_back({pool[term].term});
    }
    return cover;
}

}  // namespace

Front rescored_front(const Pool& pool, const Archive& archive) {
    std::vector<Solution> solutions(archive.entries().begin(), archive.entries().end());
    tbb::parallel_for(std::size_t{0}, solutions.size(), [&](std::size_t i) {
        solutions[i].components = pool.model().evaluate(to_cover(pool, solutions[i].terms).terms);
    });
    Archive exact(pool.model().options(), archive.objective_count());
    for (Solution& solution : solutions) {
        exact.offer(std::move(solution));
    }

    Front front;
    for (const Solution& solution : exact.entries()) {
        front.covers.push_back(to_cover(pool, solution.terms));
        front.covers.back().quality = combine(solution.components, pool.model().options());
    }
    std::ranges::stable_sort(front.covers, {}, [](const Cover& cover) { return cover.quality.q_r; });
    front.optimum =
        std::ranges::min_element(front.covers, {}, [](const Cover& cover) { return cover.quality.q_sum; }) -
        front.covers.begin();
    return front;
}

}  // namespace termcover
