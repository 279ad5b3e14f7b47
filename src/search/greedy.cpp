#include "search/greedy.hpp"

#include <algorithm>
#include <cmath>

#include "core/distinct.hpp"
#include "search/pool_state.hpp"

namespace termcover {

Bans draw_bans(const Pool& pool, const Selection& cover, const Scalarisation& sum, Random& random) {
    Selection bans;
    Neighbourhood neighbourhood(pool);
    for (std::size_t left = 1 + random.below(1 + cover.size() / tuning::terms_per_ban); left > 0; --left) {
        Selection drawn(1 + random.below(tuning::ban_tournament));
        std::ranges::generate(drawn, [&] { return cover[random.below(cover.size())]; });
        const PoolIndex strong =
            std::ranges::max(drawn, {}, [&](PoolIndex term) { return pool.lone_gain(term, sum); });
        bans.push_back(strong);
        const double least_jaccard = random.within(tuning::ban_jaccard);
        neighbourhood.for_each(strong, [&](PoolIndex other, double shared, double) {
            if (shared >= least_jaccard * (pool[strong].mass + pool[other].mass - shared)) {
                bans.push_back(other);
            }
        });
    }
    std::erase_if(bans, [&](PoolIndex term) { return pool.is_included(term); });
    return distinct(std::move(bans));
}

Solution greedy_cover(const Pool& pool, const Bans& bans, const Selection& preferred,
                      const Scalarisation& sum, Random& random) {
    // Some starts favour large terms and some small ones.
    const double size_exponent = tuning::most_size_exponent * random.uniform();
    std::vector<std::pair<double, PoolIndex>> order;
    for (PoolIndex term{0}; term < pool.size(); ++term) {
        if (const double gain = pool.lone_gain(term, sum); gain > 0) {
            const double density = gain / std::pow(pool.members(term).size(), size_exponent);
            order.emplace_back(-density * (1 + random.uniform()), term);
        }
    }
    std::sort(order.begin(), order.end());

    PoolState state(pool);
    const auto add_if_it_pays = [&](PoolIndex term) {
        if (state.size() < sum.max_terms && !state.holds(term) && sum(state.addition(term)) < 0 &&
            !std::binary_search(bans.begin(), bans.end(), term)) {
            state.flip(term);
        }
    };
    for (const PoolIndex term : pool.included()) {
        state.flip(term);
    }
    std::ranges::for_each(preferred, add_if_it_pays);
    for (const auto& [key, term] : order) {
        add_if_it_pays(term);
    }
    return state.solution();
}

}  // namespace termcover
