#include "search/islands/goals.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "search/front/weights.hpp"

namespace termcover {
namespace {

/// A factor on w_r that stands for "no redundancy at any price".
constexpr double prohibitive = 1e6;

}  // namespace

bool is_unusual(const Scalarisation& sum, std::size_t length, Method method) {
    const Weights usual = QualityOptions{.method = method}.weights();
    return sum.w_r < usual.w_r / 2 || sum.w_u > 2 * usual.w_u || length >= sum.max_terms;
}

Goals::Goals(const Task& task, Scope scope, const Scalarisation& target, std::size_t length)
    : pool_(*task.pool), target_(target) {
    // Few terms for few places leave little to overlook.
    const double places = 1.0 + length;
    const double scale =
        std::clamp(std::sqrt(pool_.size() * places) / tuning::full_effort_size, tuning::least_effort, 1.0);
    const double long_share = std::clamp(tuning::long_cover / places, tuning::least_effort, 1.0);
    const double effort = task.options.effort * scale * long_share;
    const bool unusual = is_unusual(target, length, pool_.model().method());
    if (scope == Scope::four_objectives) {
        goals_.push_back({Kind::any_weights, {tuning::any_weights_limits, effort}});
    } else {
        for (std::size_t band = 0; scope == Scope::front && band < tuning::bands; ++band) {
            goals_.push_back({Kind::band, {tuning::band_limits, effort}});
        }
        // The more regions a cover has, the likelier that most lines agree on the second best in one of them.
        // A rival for a region takes several lines to mature, which a polished migrant would not let it do.
        const double regions = long_share * std::min(places, tuning::long_cover) / tuning::terms_per_region;
        const double ruggedness = std::pow(regions, 3);
        tuning::Limits limits = tuning::optimum_limits;
        limits.confirmations = std::max(limits.confirmations, tuning::confirmations_for_regions * ruggedness);
        limits.isolation = regions > 1 && !unusual ? tuning::isolation_for_regions * ruggedness : 0;
        goals_.push_back({Kind::optimum, {limits, effort}, tuning::optimum_share});
    }
    // The count never follows the threads, so that they cannot change the result.
    const std::size_t wanted =
        tuning::most_islands / (scale < 0.5 ? 2 : 1) / (scope == Scope::optimum ? 2 : 1);
    const auto affordable =
        static_cast<std::size_t>(wanted * std::min(1.0, task.options.effort) * tuning::affordable_cost /
                                 std::max(tuning::affordable_cost, task.usual.cost_of(length)));
    goal_of_island_.resize(std::clamp(affordable, scope == Scope::front ? tuning::least_islands : 2, wanted));
    if (scope == Scope::four_objectives || unusual) {
        const double share = std::min(1.0, tuning::long_cover / (1.0 + task.usual.length));
        most_work_ = task.options.effort * share * task.usual.work *
                     (scope == Scope::four_objectives ? tuning::most_spreading_work : tuning::most_work);
    }
    deal_islands();
}

double Goals::progress() const {
    double done = 0;
    double all = 0;
    for (const Goal& goal : goals_) {
        done += goal.share * goal.rule.progress();
        all += goal.share;
    }
    return std::clamp(work_ / most_work_, done / all, 1.0);
}

Scalarisation Goals::draw_sum(std::size_t island, Random& random) const {
    const std::size_t goal = goal_of_island_[island];
    if (goals_[goal].kind == Kind::any_weights) {
        return {random_weights(pool_, random), target_.max_terms};
    }
    Scalarisation sum = target_;
    if (goals_[goal].kind == Kind::band) {
        // The islands of a band split it, and each takes a new weight every time, so that none is left out
        // for long.
        assert(std::is_sorted(goal_of_island_.begin(), goal_of_island_.end()));
        const auto [first, last] = std::equal_range(goal_of_island_.begin(), goal_of_island_.end(), goal);
        const double place = goal_of_island_.begin() + island - first;
        const bool is_leanest = goal + 1 == tuning::bands && place + 1 == last - first;
        sum.w_r = is_leanest
                      ? prohibitive * weights_.high
                      : weights_.at((goal + (place + random.uniform()) / (last - first)) / tuning::bands);
    }
    return sum;
}

void Goals::record(std::size_t island, const Memetic::Log& log) {
    Goal& goal = goals_[goal_of_island_[island]];
    work_ += log.work;
    // Past k_max the archive may refuse a cover, which would then look new every time.
    const bool counts = goal.kind == Kind::optimum || log.k_r <= pool_.model().options().k_max;
    goal.rule.record(counts ? log.improvement : 0, log.shortfall);
}

void Goals::end_epoch(const Archive& archive) {
    for (Goal& goal : goals_) {
        goal.rule.end_epoch();
    }
    if (goals_.front().kind == Kind::band) {
        weights_ = useful_weights(pool_, archive);
    }
    deal_islands();
}

void Goals::deal_islands() {
    std::vector<std::size_t> shares;
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
        shares.insert(shares.end(), goals_[goal].rule.progress() < 1 ? goals_[goal].share : 0, goal);
    }
    for (std::size_t island = 0; island < island_count() && !shares.empty(); ++island) {
        goal_of_island_[island] = shares[island * shares.size() / island_count()];
    }
}

}  // namespace termcover
