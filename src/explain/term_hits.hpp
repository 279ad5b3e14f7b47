#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "termcover/study/study.hpp"

namespace termcover {

/// Study::hits_of for many terms of one experiment, in time that follows the terms' sizes alone.
class TermHits {
public:
    TermHits(const Study& study, ExperimentIndex experiment);

    /// Ascending, and valid until the next call.
    std::span<const EntityIndex> of(TermIndex term);
    /// What terms are compared by: their hits, or their members in a study that has no hits.
    std::span<const EntityIndex> compared(TermIndex term);

private:
    const Study& study_;
    ExperimentIndex experiment_;
    std::vector<std::uint8_t> is_hit_;
    std::vector<EntityIndex> found_;
};

/// Whether the tests have hits: all do but scores that came without their genes.
inline bool has_hits(const Study& study) {
    return !study.from_scores || study.scores_have_hits;
}

/// The number of elements in both of two ascending sets.
std::size_t count_shared(std::span<const EntityIndex> a, std::span<const EntityIndex> b);

}  // namespace termcover
