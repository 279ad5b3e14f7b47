#pragma once

#include <span>
#include <vector>

#include "explain/explanation.hpp"

namespace termcover {

/// What adding one candidate to a cover, at full weight, would do.
struct Addition {
    TermIndex term;
    double change = 0;  ///< Of q_sum.
};

/// The covers that are one removal, addition or swap away from a given one.
struct Margins {
    std::vector<SelectedTerm> selected;  ///< With their contribution, removal loss and replacement.
    std::vector<Addition> additions;     ///< For each candidate outside the cover.
};

Margins margins_of(const QualityModel& model, std::span<const WeightedTerm> cover,
                   std::span<const TermIndex> candidates);

}  // namespace termcover
