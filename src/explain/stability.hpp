#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "explain/explanation.hpp"

namespace termcover {

/// The chance that a resample keeps a hit.
constexpr double resampled_share = 0.8;

/// In how many resamples of the hits the optimum held a selected term again.
struct Recurrence {
    std::size_t itself = 0;
    std::size_t or_related = 0;  ///< The term, or one that it stands for.
};

struct Stability {
    std::size_t resamples = 0;      ///< Those that were finished.
    std::vector<Recurrence> terms;  ///< In the cover's order.
};

/// Repeats the tests and the search on each resample, until the monitor says stop. The optimiser's seed
/// decides the resamples.
Stability measure_stability(const Analysis& analysis, std::span<const SelectedTerm> selected,
                            std::size_t resamples, const Monitor& monitor = {});

}  // namespace termcover
