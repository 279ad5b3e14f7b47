#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "explain/explanation.hpp"
#include "explain/term_hits.hpp"
#include "quality/overlap_tally.hpp"

namespace termcover {

/// The rule for a stand-in: two terms share at least half the hits of the one that has fewer.
constexpr bool shares_enough(std::size_t shared, std::size_t hits_a, std::size_t hits_b) {
    return shared > 0 && 2 * shared >= std::min(hits_a, hits_b);
}

/// A cover as one experiment sees it: the selected terms that are significant there, with their hits.
class ExperimentCover {
public:
    ExperimentCover(const Analysis& analysis, ExperimentIndex experiment,
                    std::span<const WeightedTerm> cover);

    /// The positions in the cover of the terms that are significant here.
    std::span<const std::uint32_t> positions() const { return positions_; }
    /// The hits of the term at a position in the cover; none unless it is significant here.
    std::span<const EntityIndex> hits(std::size_t position) const { return hits_[position]; }
    bool explains(EntityIndex entity) const { return !holders_[entity].empty(); }

    /// Whether one selected term stands in for `term`, or several together hold half of its hits.
    bool holds(TermIndex term);
    /// Fills in `closest`, `holders`, `hit_count` and `shared_hits`.
    void describe(TermIndex term, TermFate& fate);

private:
    std::optional<std::uint32_t> stand_in(std::span<const EntityIndex> hits);
    std::vector<std::uint32_t> fewest_holders(std::span<const EntityIndex> hits);
    bool holds_half(std::span<const EntityIndex> hits) const;

    std::span<const WeightedTerm> cover_;
    TermHits term_hits_;
    std::vector<std::uint32_t> positions_;
    SetList<EntityIndex> hits_;
    SetList<std::uint32_t> holders_;  ///< By EntityIndex: the positions of the terms that explain it.
    OverlapTally tally_;
};

}  // namespace termcover
