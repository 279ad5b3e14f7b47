#pragma once

#include <cstddef>
#include <cstdint>

#include "termcover/quality/cover.hpp"

namespace termcover {

/// The hits and non-hits of some entities, packed so that one integer addition sums both.
class Coverage {
public:
    constexpr Coverage() = default;
    constexpr Coverage(std::uint64_t hits, std::uint64_t non_hits)
        : packed_(hits << non_hit_bits | non_hits) {}

    double hits() const { return static_cast<std::int64_t>(packed_ >> non_hit_bits); }
    double non_hits() const { return static_cast<std::int64_t>(packed_ & ((1ULL << non_hit_bits) - 1)); }

    /// A factor of 0 or 1 adds without a branch, where the condition is unpredictable.
    void add(Coverage other, std::int64_t factor = 1) {
        packed_ += other.packed_ * static_cast<std::uint64_t>(factor);
    }

private:
    static constexpr int non_hit_bits = 38;
    std::uint64_t packed_ = 0;
};

/// The components of a whole cover, or of a change to one, with its number of terms.
struct Sums : Components {
    double terms = 0;
};

/// `a` plus `factor` times `b`.
inline Sums plus(const Sums& a, double factor, const Sums& b) {
    return {{a.q_e + factor * b.q_e, a.q_r + factor * b.q_r, a.q_u + factor * b.q_u, a.q_c + factor * b.q_c},
            a.terms + factor * b.terms};
}

/// What a term adds to a cover, given its summed R with the cover and the entities that it alone covers.
inline Sums term_sums(double score, double overlap, Coverage alone) {
    return {{score, 2 * overlap, -alone.hits(), alone.non_hits()}, 1};
}

/// One single-objective problem cut out of the front: a weighted sum, and a limit on the terms.
struct Scalarisation : Weights {
    std::size_t max_terms = SIZE_MAX;
    /// A discount on each term. One that outweighs the price fills a cover up to `max_terms`.
    double bonus = 0;

    double operator()(const Sums& sums) const { return Weights::operator()(sums) - bonus * sums.terms; }
    /// What newly covering these entities adds to the sum.
    double operator()(Coverage covered) const { return w_c * covered.non_hits() - w_u * covered.hits(); }
};

}  // namespace termcover
