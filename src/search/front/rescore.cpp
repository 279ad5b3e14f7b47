#include "search/front/rescore.hpp"

#include <tbb/parallel_for.h>
#include <cassert>

#include <algorithm>
#include <optional>

namespace termcover {

Cover rescored(const Pool& pool, Selection selection) {
    std::ranges::sort(selection, {}, [&](PoolIndex term) {
        return std::pair(pool.model().term_score(pool[term].term), std::size_t{term});
    });
    Cover cover;
    for (const PoolIndex term : selection) {
        cover.terms.push_back({pool[term].term});
    }
    cover.quality = pool.model().evaluate(cover.terms);
    return cover;
}

Front rescored_front(const Task& task, const Archive& archive) {
    const std::size_t optimum = archive.best_position(task.q_sum());
    // After a request to stop, an even sample of the front is still scored: as many pairs as take a moment.
    constexpr double pairs_in_a_moment = 1e7;
    double pairs = 0;
    for (const Archive::Entry& entry : archive.entries()) {
        pairs += entry.sums.terms * entry.sums.terms;
    }
    const auto stride = static_cast<std::size_t>(1 + pairs / pairs_in_a_moment);
    std::vector<std::optional<Cover>> covers(archive.size());
    tbb::parallel_for(std::size_t{0}, covers.size(), [&](std::size_t i) {
        if (i == optimum || i % stride == 0 || !task.monitor.should_stop()) {
            covers[i] = rescored(*task.pool, archive.entries()[i].terms);
        }
    });

    std::vector<std::pair<Objectives, Cover>> points;
    for (std::optional<Cover>& cover : covers) {
        if (cover) {
            points.emplace_back(objectives_of(cover->quality, archive.objective_count()), std::move(*cover));
        }
    }
    // In this order, a cover can be dominated only by an earlier one.
    std::ranges::stable_sort(points, {}, &std::pair<Objectives, Cover>::first);
    Front front;
    std::vector<Objectives> kept;
    for (auto& point : points) {
        const auto beats_it = [&](const Objectives& other) { return no_worse(other, point.first); };
        if (std::none_of(kept.rbegin(), kept.rend(), beats_it)) {
            kept.push_back(point.first);
            front.covers.push_back(std::move(point.second));
        }
    }
    assert(!front.covers.empty());
    std::ranges::stable_sort(front.covers, {}, [](const Cover& cover) { return cover.quality.q_r; });
    front.optimum =
        std::ranges::min_element(front.covers, {}, [](const Cover& cover) { return cover.quality.q_sum; }) -
        front.covers.begin();
    return front;
}

}  // namespace termcover
