#pragma once

#include <span>
#include <vector>

#include "gsea/random.hpp"
#include "gsea/running_sum.hpp"

namespace termcover {

/// A set of ranks, and a cut in the list at which its running sum is watched.
struct Particle {
    std::vector<Rank> members;  ///< In random order.
    Rank cut = 0;               ///< The number of ranks before it: from 0 to the length of the list.
    double height = 0;          ///< The running sum at the cut.
    double score = 0;           ///< The enrichment score of the set.
    std::size_t high_cuts = 0;  ///< At how many cuts the set's running sum is above the chain's level.
};

/// A Markov chain that is uniform over the particles whose height is above a level.
///
/// A chain over bare sets would have to walk the whole set after each swap, to see whether its score is still
/// high enough. With a cut, that takes constant time. The price is that a set comes up in proportion to its
/// `high_cuts`, which the caller divides out.
class Chain {
public:
    Chain(std::span<const Weight> weights, SplitMix random)
        : weights_(weights), random_(random), set_(weights.size()) {}

    /// Moves the members and then the cut. The particle must be above `level`, and stays so.
    void step(Particle& particle, double level);

private:
    void move_members(Particle& particle, double level);
    void move_cut(Particle& particle, double level);

    std::span<const Weight> weights_;
    SplitMix random_;
    RankSet set_;
    std::vector<Rank> high_cuts_before_;
};

}  // namespace termcover
