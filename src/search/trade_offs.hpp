#pragma once

#include <cstddef>
#include <vector>

#include "search/archive.hpp"
#include "search/random.hpp"

namespace termcover {

/// The weights of redundancy that lead to different parts of a two-objective front.
struct WeightRange {
    double low;
    double high;

    /// From `low` at 0 to `high` at 1, on a logarithmic scale.
    double at(double share) const;
};

/// The positions of the covers that are the best for some weight of redundancy, by ascending q_r.
std::vector<std::size_t> supported_covers(const Archive& archive, TradeOff trade_off);

/// Spans the front found so far, and reaches a little past its end while more could be gained there.
WeightRange useful_weights(const Pool& pool, const Archive& archive);

/// A direction in which to search with four objectives, at which each weight matters to some terms.
TradeOff random_trade_off(const Pool& pool, Random& random);

}  // namespace termcover
