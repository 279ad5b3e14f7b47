#include "search/memetic/greedy.hpp"

#include <algorithm>
#include <cmath>

#include "search/state/pool_state.hpp"

namespace termcover {

Solution greedy_cover(const Pool& pool, const Scalarisation& sum, Random& random) {
    // Some starts favour large terms and some small ones. Small ones are of less use where places are few.
    const double size_exponent =
        random.uniform() * (sum.bonus > 0 ? tuning::most_size_exponent_for_size : tuning::most_size_exponent);
    std::vector<std::pair<double, PoolIndex>> order;
    for (PoolIndex term{0}; term < pool.size(); ++term) {
        if (const double gain = pool.lone_gain(term, sum); gain > 0) {
            const double density = gain / std::pow(pool.members(term).size(), size_exponent);
            order.emplace_back(-density * (1 + random.uniform()), term);
        }
    }
    std::sort(order.begin(), order.end());

    PoolState state(pool);
    state.assign(pool.included());
    for (const auto& [key, term] : order) {
        if (state.size() < sum.max_terms && !state.holds(term) && sum(state.addition(term)) < 0) {
            state.flip(term);
        }
    }
    return state.solution();
}

}  // namespace termcover
