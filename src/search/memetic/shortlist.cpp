#include "search/memetic/shortlist.hpp"

#include <algorithm>
#include <cmath>

#include "core/distinct.hpp"

namespace termcover {
namespace {

struct Overlap {
    PoolIndex term;
    double shared;
    double cost;
};

/// What it would cost to make room for each term. A term of the cover charges a newcomer for their overlap,
/// but never more than it is worth itself. Several small newcomers could split that, so each pays at most
/// `share_factor` times the part of the term that it overlaps.
std::vector<double> room_prices(const Pool& pool, const Selection& cover, const std::vector<bool>& held,
                                const Scalarisation& sum, double share_factor) {
    std::vector<double> prices(pool.size());
    std::vector<Overlap> overlaps;
    Neighbourhood neighbourhood(pool);
    for (const PoolIndex term : cover) {
        const double size = std::max(pool[term].mass, pool.resolution());
        const double gain_per_entity = std::max(-sum(pool[term].coverage), 0.0) / size;
        double worth = pool.lone_gain(term, sum);
        overlaps.clear();
        neighbourhood.for_each(term, [&](PoolIndex other, double shared, double redundancy) {
            const double cost = 2 * sum.w_r * redundancy + gain_per_entity * shared;
            overlaps.push_back({other, shared, cost});
            worth -= held[other] ? cost / 2 : 0;  // The two terms split their overlap.
        });
        for (const Overlap& overlap : overlaps) {
            const double share = std::min(1.0, share_factor * overlap.shared / size);
            prices[overlap.term] += std::min(overlap.cost, std::max(worth, 0.0) * share);
        }
    }
    return prices;
}

}  // namespace

Selection shortlist(const Pool& pool, const Selection& cover, const Scalarisation& sum, Random& random,
                    std::size_t length) {
    std::vector<bool> held(pool.size());
    double weakest = HUGE_VAL;
    for (const PoolIndex term : cover) {
        held[term] = true;
        weakest = std::min(weakest, std::max(pool.lone_gain(term, sum), 0.0));
    }
    const double least_price = pool.resolution() + (cover.size() >= sum.max_terms ? weakest : 0);

    // No one ranking finds every useful term, so each draw leans towards small or large terms in its own way.
    const std::vector<double> prices =
        room_prices(pool, cover, held, sum, random.within(tuning::share_factor));
    std::vector<std::pair<double, PoolIndex>> ranked;
    for (PoolIndex term{0}; term < pool.size(); ++term) {
        if (!held[term] && pool.can_pay(term, sum)) {
            const double gain = pool.lone_gain(term, sum);
            const double price =
                std::max(prices[term], least_price) + tuning::least_price_share * std::abs(gain);
            ranked.emplace_back(-gain / price * (0.5 + random.uniform()), term);
        }
    }
    Selection drawn(std::min(length, ranked.size()));
    std::nth_element(ranked.begin(), ranked.begin() + std::ssize(drawn), ranked.end());
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        drawn[i] = ranked[i].second;
    }
    return distinct(std::move(drawn));
}

}  // namespace termcover
