#pragma once

#include <cmath>
#include <memory>

#include "search/pool.hpp"
#include "termcover/search/search.hpp"

namespace termcover {

/// What every stage of one search reads.
struct Task {
    std::shared_ptr<const Pool> pool;
    SearchOptions options;
    Monitor monitor;

    Scalarisation q_sum() const {
        return {pool->model().options().weights(), options.max_terms.value_or(SIZE_MAX)};
    }

    /// An amount of work, scaled by the effort.
    std::size_t scaled(double amount) const {
        return static_cast<std::size_t>(std::ceil(amount * options.effort));
    }
};

}  // namespace termcover
