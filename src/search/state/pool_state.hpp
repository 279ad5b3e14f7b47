#pragma once

#include <cassert>
#include <cstdint>
#include <vector>

#include "search/state/pool.hpp"

namespace termcover {

/// A cover together with what every other term of the pool would add to it. A flip costs far more than in a
/// CoverState, but no term is overlooked. It starts empty.
class PoolState {
public:
    explicit PoolState(const Pool& pool);

    const Sums& sums() const { return sums_; }
    bool holds(PoolIndex term) const { return held_[term] != 0; }
    std::size_t size() const { return static_cast<std::size_t>(sums_.terms); }
    Solution solution() const;

    /// What a term that the cover does not hold would add to it.
    Sums addition(PoolIndex term) const {
        assert(!holds(term));
        return term_sums(pool_[term].score, overlaps_[term], uncovered_[term]);
    }

    /// Puts the term in, or takes it out.
    void flip(PoolIndex term);
    /// Becomes this cover by the fewest flips.
    void assign(const Selection& cover);

private:
    const Pool& pool_;
    Neighbourhood neighbourhood_;
    Sums sums_;
    std::vector<std::uint8_t> held_;
    std::vector<double> overlaps_;             ///< By term: the sum of its R with the cover.
    std::vector<Coverage> uncovered_;          ///< By term: its entities that the cover lacks.
    std::vector<std::uint32_t> holder_count_;  ///< By entity.
};

}  // namespace termcover
