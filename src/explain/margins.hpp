#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "explain/explanation.hpp"

namespace termcover {

/// What adding one candidate to a cover, at full weight, would do.
struct Addition {
    TermIndex term;
    double change = 0;  ///< Of q_sum.
    std::optional<std::uint32_t>
        closest;  ///< The position of the selected term that it is most redundant with.
};

/// The covers that are one removal, addition or swap away from a given one.
struct Margins {
    SetList<std::uint32_t> holders;  ///< By EntityIndex: the positions of the selected terms that hold it.
    std::vector<SelectedTerm> selected;  ///< With all but `stands_for`.
    std::vector<Addition> additions;     ///< For each candidate outside the cover.
};

Margins margins_of(const QualityModel& model, std::span<const WeightedTerm> cover,
                   std::span<const TermIndex> candidates);

}  // namespace termcover
