#include "search/aims.hpp"

#include <algorithm>
#include <cmath>

namespace termcover {
namespace {

constexpr std::size_t most_islands = 32;
constexpr std::size_t band_count = 6;
/// Stands for "no redundancy at any price".
constexpr double prohibitive = 1e6;

constexpr Patience::Limits optimum_limits{.notable = 1e-4, .confirmations = 18, .most_reports = 2000};
constexpr Patience::Limits band_limits{.notable = 2e-3, .confirmations = 9, .most_reports = 160};
/// The first band lies mostly past k_max, where covers are slow to find and of little use.
constexpr Patience::Limits folded_band_limits{.notable = 2e-3, .confirmations = 3, .most_reports = 40};
constexpr Patience::Limits any_direction_limits{.notable = 3e-3, .confirmations = 60, .most_reports = 192};

}  // namespace

Aims::Aims(const Task& task, Goal goal, const Archive& archive) : pool_(task.pool) {
    // Few terms for few places leave little to overlook. In a very large cover, no one region matters much.
    const double places = 1 + archive.best(configured_trade_off(pool_.model())).terms.size();
    const double size = std::clamp(std::sqrt(pool_.size() * places) / 150, 0.25, 1.0);
    const double effort = task.options.effort * size * std::clamp(300 / places, 0.3, 1.0);

    if (goal == Goal::four_objectives) {
        aims_.push_back({Kind::any_direction, {any_direction_limits, effort}});
    } else {
        for (std::size_t band = 0; goal == Goal::front && band < band_count; ++band) {
            aims_.push_back({Kind::band, {band == 0 ? folded_band_limits : band_limits, effort}});
        }
        // The more terms, the more regions in which most islands may agree on the second best.
        Patience::Limits limits = optimum_limits;
        limits.confirmations *= std::max(1.0, places / 60);
        aims_.push_back({Kind::optimum, {limits, effort}, 2});
    }
    aim_of_island_.resize(most_islands / (size < 0.5 ? 2 : 1) / (goal == Goal::optimum && size < 1 ? 2 : 1));
    deal_islands();
}

double Aims::progress() const {
    double done = 0;
    double all = 0;
    for (const Aim& aim : aims_) {
        done += aim.share * aim.patience.progress();
        all += aim.share;
    }
    return done / all;
}

TradeOff Aims::draw_trade_off(std::size_t island, Random& random) const {
    const std::size_t aim = aim_of_island_[island];
    if (aims_[aim].kind == Kind::any_direction) {
        return random_trade_off(pool_, random);
    }
    TradeOff trade_off = configured_trade_off(pool_.model());
    if (aims_[aim].kind == Kind::band) {
        // The islands of a band split it, and each takes a new weight every time, so that none is left out
        // for long.
        const auto [first, last] = std::equal_range(aim_of_island_.begin(), aim_of_island_.end(), aim);
        const double place = aim_of_island_.begin() + island - first;
        const bool is_leanest = aim + 1 == band_count && place + 1 == last - first;
        trade_off.w_r = is_leanest
                            ? prohibitive * weights_.high
                            : weights_.at((aim + (place + random.uniform()) / (last - first)) / band_count);
    }
    return trade_off;
}

void Aims::record(std::span<const EpochReport> reports, const Archive& archive) {
    for (std::size_t aim = 0; aim < aims_.size(); ++aim) {
        const auto [first, last] = std::equal_range(aim_of_island_.begin(), aim_of_island_.end(), aim);
        aims_[aim].patience.record(reports.subspan(first - aim_of_island_.begin(), last - first));
    }
    if (aims_.front().kind == Kind::band) {
        weights_ = useful_weights(pool_, archive);
    }
    deal_islands();
}

void Aims::deal_islands() {
    std::vector<std::size_t> shares;
    for (std::size_t aim = 0; aim < aims_.size(); ++aim) {
        shares.insert(shares.end(), aims_[aim].patience.progress() < 1 ? aims_[aim].share : 0, aim);
    }
    for (std::size_t island = 0; island < island_count() && !shares.empty(); ++island) {
        aim_of_island_[island] = shares[island * shares.size() / island_count()];
    }
}

}  // namespace termcover
