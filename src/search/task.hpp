#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "core/distinct.hpp"
#include "search/pool.hpp"
#include "termcover/search/search.hpp"

namespace termcover {

/// What every part of one search reads.
struct Task {
    const Pool& pool;
    const SearchOptions& options;
    const Monitor& monitor;
    Selection included;  ///< Ascending. Every cover holds these.

    std::size_t max_terms() const { return options.max_terms.value_or(pool.size()); }

    /// An amount of work, scaled by the effort.
    std::size_t scaled(double amount) const {
        return static_cast<std::size_t>(std::ceil(amount * options.effort));
    }
};

/// The terms that one line of search does without: ascending, and never included terms.
using Bans = Selection;

}  // namespace termcover
