#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "explain/explanation.hpp"

namespace termcover {

/// In how many resamples of the hits the cover held a selected term again.
struct Recurrence {
    std::size_t itself = 0;
    std::size_t or_related = 0;  ///< The term, or one that would represent it in the whole study.
};

struct Stability {
    std::size_t planned = 0;
    std::size_t resamples = 0;      ///< Those that were finished.
    std::vector<Recurrence> terms;  ///< In the cover's order.
    /// The terms of each resample's cover. A result of format 1 has the counts without them.
    std::vector<std::vector<TermIndex>> covers;

    bool is_cut_short() const { return covers.size() < planned; }
};

/// For each selected term.
std::vector<Recurrence> count_recurrences(const Analysis& analysis, const Explanation& explanation,
                                          std::span<const std::vector<TermIndex>> covers);

}  // namespace termcover
