#pragma once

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

    Coverage& operator+=(Coverage other) {
        packed_ += other.packed_;
        return *this;
    }

    /// Adds without a branch, since the condition is unpredictable where this is used.
    void add_if(bool condition, Coverage other) {
        packed_ += other.packed_ * static_cast<std::uint64_t>(condition);
    }

private:
    static constexpr int non_hit_bits = 38;
    std::uint64_t packed_ = 0;
};

/// One way to weigh the components against q_e: a direction in which to search.
struct TradeOff {
    double w_r = 1;
    double w_u = 0;
    double w_c = 0;

    double operator()(const Components& q) const { return q.q_e + w_r * q.q_r + w_u * q.q_u + w_c * q.q_c; }
    /// What newly covering these entities adds to the weighted sum.
    double operator()(Coverage covered) const { return w_c * covered.non_hits() - w_u * covered.hits(); }
};

}  // namespace termcover
