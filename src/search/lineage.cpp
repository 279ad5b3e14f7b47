#include "search/lineage.hpp"

#include <algorithm>

#include "search/greedy.hpp"

namespace termcover {
namespace {

/// The strongest of some random terms of the cover.
PoolIndex draw_strong_term(const Pool& pool, const Selection& cover, const TradeOff& trade_off,
                           Random& random) {
    Selection drawn(1 + random.below(30));
    std::ranges::generate(drawn, [&] { return cover[random.below(cover.size())]; });
    return std::ranges::max(drawn, {}, [&](PoolIndex term) { return pool.lone_gain(term, trade_off); });
}

Bans draw_bans(const Task& task, const Selection& cover, const TradeOff& trade_off, Random& random) {
    const Pool& pool = task.pool;
    Selection bans;
    Neighbourhood neighbourhood(pool);
    for (std::size_t left = 1 + random.below(1 + cover.size() / 20); left > 0; --left) {
        const PoolIndex strong = draw_strong_term(pool, cover, trade_off, random);
        const double least_jaccard = 0.2 + 0.6 * random.uniform();
        neighbourhood.for_each(strong, [&](PoolIndex other, double shared, double) {
            if (shared >= least_jaccard * (pool[strong].mass + pool[other].mass - shared)) {
                bans.push_back(other);
            }
        });
    }
    std::erase_if(bans, [&](PoolIndex term) {
        return std::binary_search(task.included.begin(), task.included.end(), term);
    });
    return distinct(std::move(bans));
}

}  // namespace

Lineage found_lineage(const Task& task, const Selection& best_known, const TradeOff& trade_off,
                      Random& random) {
    const bool banning = !best_known.empty() && random.chance(0.6);
    Bans bans = banning ? draw_bans(task, best_known, trade_off, random) : Bans{};
    const bool keeps_the_rest = banning && random.chance(0.4);
    Selection terms = greedy_cover(task, bans, keeps_the_rest ? best_known : Selection{}, trade_off, random);
    return {std::move(bans), {std::move(terms)}, !keeps_the_rest};
}

}  // namespace termcover
