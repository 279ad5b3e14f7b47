#include "search/shortlist.hpp"

#include <algorithm>
#include <cmath>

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
                                const TradeOff& trade_off, double share_factor) {
    std::vector<double> prices(pool.size());
    std::vector<Overlap> overlaps;
    Neighbourhood neighbourhood(pool);
    for (const PoolIndex term : cover) {
        const double size = pool[term].mass;
        const double gain_per_entity = std::max(-trade_off(pool[term].coverage), 0.0) / size;
        double worth = pool.lone_gain(term, trade_off);
        overlaps.clear();
        neighbourhood.for_each(term, [&](PoolIndex other, double shared, double redundancy) {
            const double cost = 2 * trade_off.w_r * redundancy + gain_per_entity * shared;
            overlaps.push_back({other, shared, cost});
            worth -= held[other] && other != term ? cost / 2 : 0;  // The two terms split their overlap.
        });
        for (const Overlap& overlap : overlaps) {
            const double share = std::min(1.0, share_factor * overlap.shared / size);
            prices[overlap.term] += std::min(overlap.cost, std::max(worth, 0.0) * share);
        }
    }
    return prices;
}

}  // namespace

Selection shortlist(const Task& task, const Selection& cover, const TradeOff& trade_off,
                    const ShortlistOptions& options, Random& random) {
    const Pool& pool = task.pool;
    std::vector<bool> held(pool.size());
    double weakest = HUGE_VAL;
    for (const PoolIndex term : cover) {
        held[term] = true;
        weakest = std::min(weakest, std::max(pool.lone_gain(term, trade_off), 0.0));
    }
    const double least_price = pool.resolution() + (cover.size() >= task.max_terms() ? weakest : 0);

    // No one ranking finds every useful term, so each draw leans towards small or large terms in its own way.
    const double share_factor = random.chance(0.3) ? HUGE_VAL : 1.5 * std::pow(3, random.uniform());
    const bool favours_strength = random.chance(0.15);
    const std::vector<double> prices = room_prices(pool, cover, held, trade_off, share_factor);
    for (const PoolIndex term : options.bans) {
        held[term] = true;
    }
    std::vector<std::pair<double, PoolIndex>> ranked;
    for (PoolIndex term{0}; term < pool.size(); ++term) {
        if (!held[term]) {
            const double gain = pool.lone_gain(term, trade_off);
            const double price = std::max(prices[term], least_price) + 0.01 * std::abs(gain);
            const double merit = gain / price * (favours_strength ? std::sqrt(std::abs(gain)) : 1);
            const double record = !options.proven.empty() && options.proven[term] ? 1.4 : 1;
            ranked.emplace_back(-merit * record * (0.5 + random.uniform()), term);
        }
    }
    Selection drawn(std::min(options.length, ranked.size()));
    std::nth_element(ranked.begin(), ranked.begin() + std::ssize(drawn), ranked.end());
    for (std::size_t i = 0; i < drawn.size(); ++i) {
        drawn[i] = ranked[i].second;
    }
    return distinct(std::move(drawn));
}

}  // namespace termcover
