#pragma once

#include <algorithm>
#include <cmath>
#include <memory>

#include "search/state/pool.hpp"
#include "search/tuning.hpp"
#include "termcover/search/search.hpp"

namespace termcover {

/// The size of the job under the method's own weights and no constraint. Other settings can make covers far
/// longer and moves far dearer, and the search then does fewer of them, so that its time stays in proportion.
struct UsualJob {
    std::size_t length = 0;  ///< Of a good cover.
    double work = 0;         ///< Of one generation.

    /// About how many times the usual work a cover of this length takes. It is at least 1.
    double cost_of(double cover_length) const {
        const double floor = tuning::least_usual_length;
        return std::pow(std::max(1.0, (cover_length + floor) / (length + floor)), 2);
    }
};

/// What every stage of one search reads.
struct Task {
    std::shared_ptr<const Pool> pool;
    SearchOptions options;
    Monitor monitor;
    UsualJob usual;

    Scalarisation q_sum() const {
        return {pool->model().options().weights(), options.max_terms.value_or(SIZE_MAX)};
    }

    /// An amount of work, scaled by the effort.
    std::size_t scaled(double amount) const {
        return static_cast<std::size_t>(std::ceil(amount * options.effort));
    }
};

}  // namespace termcover
