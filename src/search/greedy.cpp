#include "search/greedy.hpp"

#include <algorithm>
#include <cmath>

namespace termcover {

Selection greedy_cover(const Task& task, const Bans& bans, const Selection& preferred,
                       const TradeOff& trade_off, Random& random) {
    const Pool& pool = task.pool;
    // Some starts favour large terms and some small ones, since no short move leads from one kind to the
    // other.
    const double size_exponent = 1.1 * random.uniform();
    std::vector<std::pair<double, PoolIndex>> order;
    for (PoolIndex term{0}; term < pool.size(); ++term) {
        const double density =
            pool.lone_gain(term, trade_off) / std::pow(pool.members(term).size(), size_exponent);
        order.emplace_back(-density * (1 + random.uniform()), term);
    }
    for (const PoolIndex term : preferred) {
        order[term].first = -HUGE_VAL;
    }
    std::sort(order.begin(), order.end());

    Selection cover;
    std::vector<double> overlaps(pool.size());
    Neighbourhood neighbourhood(pool);
    const auto add = [&](PoolIndex term) {
        cover.push_back(term);
        neighbourhood.for_each(
            term, [&](PoolIndex other, double, double redundancy) { overlaps[other] += redundancy; });
        overlaps[term] = HUGE_VAL;
    };
    std::ranges::for_each(task.included, add);
    for (const PoolIndex term : bans) {
        overlaps[term] = HUGE_VAL;
    }
    for (const auto& [key, term] : order) {
        if (cover.size() < task.max_terms() &&
            pool.lone_gain(term, trade_off) > 2 * trade_off.w_r * overlaps[term]) {
            add(term);
        }
    }
    return cover;
}

}  // namespace termcover
