#pragma once

#include <cstddef>
#include <vector>

#include "search/front/archive.hpp"
#include "search/random.hpp"

namespace termcover {

/// The positions of the covers that are the best for some weight of redundancy, by ascending q_r: the lower
/// convex hull of the front. `weights` gives w_u and w_c.
std::vector<std::size_t> supported_covers(const Archive& archive, Weights weights);

/// The weights of redundancy that span the front found so far, and reach a little past its ends.
tuning::Spread useful_weights(const Pool& pool, const Archive& archive);

/// Weights for a search with four objectives, at which each of them matters to some terms.
Weights random_weights(const Pool& pool, Random& random);

}  // namespace termcover
