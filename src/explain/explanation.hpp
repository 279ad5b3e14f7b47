#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "termcover/pipeline/analysis.hpp"

namespace termcover {

/// Why a term is in a cover, or is not.
enum class Fate : std::uint8_t {
    selected,
    synonym,      ///< Another term with the same entities takes its place.
    represented,  ///< It is worth its price, but too redundant with the cover.
    below_price,
    left_out,   ///< It would lower q_sum, but the cover is limited or is not the optimum.
    candidate,  ///< There was no search.
    not_significant,
    few_hits,  ///< Not significant only because it lacks hits where its FDR is low.
    excluded,  ///< This and the following are filters.
    unobserved,
    too_small,
    too_large,
};

constexpr std::size_t fate_count = static_cast<std::size_t>(Fate::too_large) + 1;

struct TermFate {
    Fate fate = Fate::not_significant;
    std::uint32_t significant_in = 0;     ///< The number of experiments.
    std::optional<ExperimentIndex> best;  ///< Where a tested term is most significant.
    std::optional<TermIndex> closest;  ///< The selected term that a significant one is most redundant with.
    std::vector<EntityIndex> shared_hits;  ///< The hits, of any experiment, that it shares with `closest`.
};

struct Replacement {
    TermIndex term;
    double loss = 0;  ///< The rise in q_sum when this candidate takes the selected term's place.
};

struct SelectedTerm : WeightedTerm {
    Components contribution;               ///< Each component with the term, less that without it.
    double removal_loss = 0;               ///< The rise in q_sum without it.
    std::vector<EntityIndex> unique_hits;  ///< The hits that no other selected term holds.
    std::vector<TermIndex> stands_for;     ///< What it represents, with synonyms; the most significant first.
    std::optional<Replacement> replacement;
};

struct ExperimentShare {
    std::size_t significant_terms = 0;
    std::size_t selected_terms = 0;        ///< Those of them that are in the cover.
    std::vector<EntityIndex> unexplained;  ///< The hits that no selected term holds.
};

struct Explanation {
    std::vector<TermFate> terms;               ///< By TermIndex.
    std::vector<SelectedTerm> selected;        ///< In the cover's order.
    std::vector<ExperimentShare> experiments;  ///< By ExperimentIndex.
    std::size_t explained_hits = 0;            ///< The distinct hits that a selected term holds.

    std::size_t count(Fate fate) const;
};

/// `cover` is null for an analysis that was not searched.
Explanation explain(const Analysis& analysis, const Cover* cover);

/// Significant tests come first, then lower FDRs, then lower p-values.
inline bool more_significant(const TermTest& a, const TermTest& b) {
    return std::tie(b.significant, a.log_fdr, a.log_p) < std::tie(a.significant, b.log_fdr, b.log_p);
}

}  // namespace termcover
