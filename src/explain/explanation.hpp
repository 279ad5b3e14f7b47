#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <tuple>
#include <vector>

#include "explain/fate.hpp"
#include "termcover/pipeline/analysis.hpp"

// "Hits" here are those of Study::hits_of. Scores without gene lists have none, so members take their place.

namespace termcover {

struct TermFate {
    Fate fate = Fate::not_significant;
    /// What keeps the term itself out of the cover. It differs from `fate` only for a term that the cover
    /// holds through others, and is then below_price, outweighed or left_out.
    Fate obstacle = Fate::not_significant;
    std::uint32_t significant_in = 0;     ///< The number of experiments.
    std::optional<ExperimentIndex> best;  ///< Where a tested term is most significant.

    // The rest is for a significant term outside the cover, in its best experiment. Only the selected terms
    // that are significant there count.
    std::optional<TermIndex> closest;  ///< Its stand-in: they share at least half the hits of the smaller.
    std::vector<TermIndex> holders;    ///< Without a stand-in, those that together hold half of its hits.
    std::uint32_t hit_count = 0;
    std::vector<EntityIndex> shared_hits;  ///< With `closest`, or else `holders`, or else the whole cover.
};

struct Replacement {
    TermIndex term;
    double loss = 0;  ///< The rise in q_sum when this candidate takes the selected term's place.
};

struct SelectedTerm : WeightedTerm {
    Components contribution;  ///< Each component with the term, less that without it.
    double removal_loss = 0;  ///< The rise in q_sum without it.
    std::optional<Replacement> replacement;
    std::vector<EntityIndex> unique_hits;  ///< The hits that it explains and no other selected term does.
    std::vector<TermIndex> stands_for;     ///< The terms whose `closest` it is; the most significant first.
    std::vector<TermIndex> other_names;    ///< Near-identical significant terms; the most alike first.
    /// Its Fisher test in its best experiment, among the entities that no stronger selected term holds.
    std::optional<double> conditional_log_p;

    /// A cover of a given size, or with included terms, can hold a term that it would be better without.
    bool pays_price() const { return removal_loss > -1e-9; }
};

/// A selected term explains its hits in the experiments in which it is significant, and no others.
struct ExperimentShare {
    std::size_t significant_terms = 0;
    std::size_t selected_terms = 0;        ///< Those of them that are in the cover.
    std::vector<EntityIndex> unexplained;  ///< The hits that no selected term explains here.
    /// The significant terms that the cover neither represents nor holds here; the most significant first.
    std::vector<TermIndex> missed;
};

struct Explanation {
    std::vector<TermFate> terms;               ///< By TermIndex.
    std::vector<SelectedTerm> selected;        ///< In the cover's order.
    std::vector<ExperimentShare> experiments;  ///< By ExperimentIndex.
    std::size_t explained_hits = 0;            ///< The distinct hits that are explained in some experiment.

    std::size_t count(Fate fate) const;
};

/// `cover` is null for an analysis that was not searched.
Explanation explain(const Analysis& analysis, const Cover* cover, const Monitor& monitor = {});

/// A cover's terms with only their weights, contributions and removal losses, which is far quicker.
std::vector<SelectedTerm> outline(const Analysis& analysis, const Cover& cover);

/// Significant tests come first, then lower FDRs, then lower p-values.
inline bool more_significant(const TermTest& a, const TermTest& b) {
    return std::tie(b.significant, a.log_fdr, a.log_p) < std::tie(a.significant, b.log_fdr, b.log_p);
}

}  // namespace termcover
