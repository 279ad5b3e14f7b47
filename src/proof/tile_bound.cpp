#include "proof/tile_bound.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <numeric>

#include "core/vectorised.hpp"

namespace termcover {
namespace {

// These numbers decide how fast the prices settle. The bound holds whatever they are.
constexpr int rounds = 5;
constexpr int steps_per_round = 5;
constexpr double softness =
    0.012;  ///< Of a term's gain: how gradually it is taken as its reduced gain passes 0.
constexpr double first_heat = 9;     ///< A factor on that, for prices that are far from right.
constexpr double cooling = 0.77;     ///< Of the heat, in each round.
constexpr double near_paying = 0.1;  ///< Of a term's gain. Terms further from paying sit out most of a round.
constexpr double least_progress = 0.75;  ///< Of the gap to the target, for a further round.
constexpr float first_step = 0.15F;
constexpr float largest_step = 0.5F;
constexpr float step_growth = 1.1F;
constexpr float step_shrinkage = 0.65F;
constexpr float inertia = 0.37F;
constexpr float cap_softness = 0.08F;
constexpr float least_price = 1e-3F;
constexpr float share_memory = 0.7F;

/// Covers the rounding of single-precision sums, as a share of the bound.
constexpr double safety = 1e-5;

/// A term's stakes are padded to a multiple of this. Sums are kept in as many lanes, so every vector width
/// gives the same bits.
constexpr std::size_t lanes = 8;

TERMCOVER_VECTORISED float sum_capped(const std::uint32_t* tiles, const float* caps, const float* prices,
                                      std::size_t count) {
    std::array<float, lanes> sums{};
    for (std::size_t i = 0; i < count; i += lanes) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const float price = prices[tiles[i + lane]];
            sums[lane] += caps[i + lane] < price ? caps[i + lane] : price;
        }
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
}

/// Adds a term's share to the demand for its tiles. A term that pays its cap no longer feels the price.
TERMCOVER_VECTORISED void add_share(const std::uint32_t* tiles, const float* caps, const float* prices,
                                    float share, float* demand, std::size_t count) {
    for (std::size_t i = 0; i < count; i += lanes) {
        std::array<float, lanes> parts{};
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            parts[lane] = (caps[i + lane] / prices[tiles[i + lane]] - 1) * (1 / cap_softness) + 0.5F;
        }
        for (float& part : parts) {
            const float above_none = part > 0 ? part : 0;
            part = above_none < 1 ? above_none : 1;
        }
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            demand[tiles[i + lane]] += share * parts[lane];
        }
    }
}

/// A tile in more demand than one term gets dearer. Its step grows while the direction holds.
TERMCOVER_VECTORISED void step_prices(float* __restrict prices, float* __restrict demand,
                                      float* __restrict steps, float* __restrict momentum,
                                      std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        const float excess = (demand[i] - 1) / (demand[i] + 1);
        const float step = steps[i] * (excess * momentum[i] >= 0 ? step_growth : step_shrinkage);
        steps[i] = step < largest_step ? step : largest_step;
        momentum[i] = inertia * momentum[i] + steps[i] * excess;
        const float rise = 0.5F * (std::abs(momentum[i]) + momentum[i]);
        const float price = prices[i] * (1 + rise) / (1 + rise - momentum[i]);
        prices[i] = price > least_price ? price : least_price;
        demand[i] = 0;
    }
}

/// The least reduced gain that earns one of `room` places.
double place_price(std::vector<double> reduced, std::size_t room) {
    if (room >= reduced.size()) {
        return 0;
    }
    const auto first_left_out = reduced.begin() + static_cast<std::ptrdiff_t>(room);
    std::ranges::nth_element(reduced, first_left_out, std::greater<>());
    return std::max(0.0, *first_left_out);
}

}  // namespace

TileBound::TileBound(const QuadraticProblem& problem)
    : problem_(problem), number_of_(problem.tile_sizes().size()) {}

void TileBound::gather(std::span<const OpenTerm> open, std::span<const float> prices) {
    holder_count_.assign(prices.size(), 0);
    std::size_t stake_count = 0;
    for (const OpenTerm& term : open) {
        for (const QuadraticProblem::Stake& stake : problem_.stakes(term.position)) {
            ++holder_count_[stake.tile];
        }
        stake_count += problem_.stakes(term.position).size() + lanes;
    }
    tiles_.clear();
    prices_.clear();
    for (std::uint32_t tile = 0; tile < prices.size(); ++tile) {
        if (holder_count_[tile] > 1) {
            number_of_[tile] = tiles_.size();
            tiles_.push_back(tile);
            prices_.push_back(prices[tile]);
        }
    }

    stake_tiles_.resize(stake_count);
    stake_caps_.resize(stake_count);
    first_stake_.assign(1, 0);
    std::size_t next = 0;
    for (const OpenTerm& term : open) {
        for (const QuadraticProblem::Stake& stake : problem_.stakes(term.position)) {
            stake_tiles_[next] = number_of_[stake.tile];
            stake_caps_[next] = stake.cap;
            next += static_cast<std::size_t>(holder_count_[stake.tile] > 1);
        }
        for (; next % lanes != 0; ++next) {
            stake_tiles_[next] = 0;
            stake_caps_[next] = 0;
        }
        first_stake_.push_back(next);
    }
    demand_.assign(tiles_.size(), 0);
    momentum_.assign(tiles_.size(), 0);
    steps_.assign(tiles_.size(), first_step);
    work_ += 2 * stake_count + prices.size();
}

double TileBound::paid_by(std::size_t term) {
    const std::size_t first = first_stake_[term];
    const std::size_t count = first_stake_[term + 1] - first;
    assert(count % lanes == 0);
    work_ += count + lanes;
    return sum_capped(stake_tiles_.data() + first, stake_caps_.data() + first, prices_.data(), count);
}

/// The relaxation takes a term whole or not at all. Taking it by degrees keeps the prices from oscillating.
void TileBound::add_demand(std::size_t term, double reduced, double temperature) {
    const float share =
        reduced < -5 * temperature ? 0 : 1 / (1 + std::exp(static_cast<float>(-reduced / temperature)));
    result_.shares[term] = share_memory * result_.shares[term] + (1 - share_memory) * share;
    if (share == 0) {
        return;
    }
    const std::size_t first = first_stake_[term];
    const std::size_t count = first_stake_[term + 1] - first;
    add_share(stake_tiles_.data() + first, stake_caps_.data() + first, prices_.data(), share, demand_.data(),
              count);
    work_ += 2 * count;
}

void TileBound::move_prices() {
    step_prices(prices_.data(), demand_.data(), steps_.data(), momentum_.data(), prices_.size());
    work_ += prices_.size();
}

const TileBound::Result& TileBound::tighten(std::span<const OpenTerm> open, std::size_t room, double target,
                                            bool from_scratch, std::vector<float>& prices) {
    assert(prices.size() == problem_.tile_sizes().size() && room > 0);
    gather(open, prices);
    result_.bound = HUGE_VAL;
    result_.shares.assign(open.size(), 0);
    std::vector<double> reduced(open.size());
    std::vector<std::size_t> near;
    double heat = from_scratch ? first_heat : 1;
    for (int round = 0;; ++round, heat *= cooling) {
        for (std::size_t term = 0; term < open.size(); ++term) {
            reduced[term] = open[term].gain - paid_by(term);
        }
        const double place = place_price(reduced, room);
        double bound = std::accumulate(prices_.begin(), prices_.end(), place * std::min(room, open.size()));
        near.clear();
        for (std::size_t term = 0; term < open.size(); ++term) {
            reduced[term] -= place;
            bound += std::max(0.0, reduced[term]);
            if (reduced[term] > -near_paying * heat * open[term].gain) {
                near.push_back(term);
            }
        }
        bound *= 1 + safety;

        const double progress = result_.bound - bound;
        if (progress > 0) {
            result_.bound = bound;
            result_.reduced = reduced;
            for (std::size_t i = 0; i < tiles_.size(); ++i) {
                prices[tiles_[i]] = prices_[i];
            }
        }
        const bool stalled =
            !from_scratch && round > 1 && progress < least_progress * (result_.bound - target);
        if (result_.bound <= target || stalled || round == (from_scratch ? 2 * rounds : rounds)) {
            return result_;
        }
        for (int step = 0; step < steps_per_round; ++step) {
            for (const std::size_t term : near) {
                add_demand(term, step == 0 ? reduced[term] : open[term].gain - paid_by(term) - place,
                           softness * heat * open[term].gain);
            }
            move_prices();
        }
    }
}

}  // namespace termcover
