#pragma once

#include "explain/explanation.hpp"

namespace termcover {

/// Two terms are near-identical when both their members and their hits reach this Jaccard index.
constexpr double near_identical = 0.7;

/// The terms outside `cover` that are near-identical to `term` and significant in its best experiment, the
/// most alike first. The explanation may be of any cover of the analysis.
std::vector<TermIndex> other_names(const Analysis& analysis, const Explanation& explanation,
                                   std::span<const SelectedTerm> cover, TermIndex term);

/// Gives each selected term its `stands_for`, `other_names` and `conditional_log_p`. The fates must be
/// settled.
void describe_selected_terms(const Analysis& analysis, Explanation& explanation);

}  // namespace termcover
