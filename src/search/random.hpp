#pragma once

#include <boost/random/taus88.hpp>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <random>

#include "search/tuning.hpp"

namespace termcover {

/// Seeded random numbers that are the same with every standard library, unlike its distributions.
class Random {
public:
    /// Each list of keys gives its own stream.
    Random(std::initializer_list<std::size_t> keys) {
        std::seed_seq seeds(keys);
        engine_.seed(seeds);
    }

    std::uint32_t bits() { return engine_(); }
    /// Between 0 and 1, and neither of them.
    double uniform() { return (bits() + 0.5) * 0x1p-32; }
    bool chance(double probability) { return uniform() < probability; }
    std::size_t below(std::size_t bound) { return static_cast<std::uint64_t>(bits()) * bound >> 32; }
    double within(const tuning::Spread& spread) { return spread.at(uniform()); }

private:
    boost::random::taus88 engine_;
};

}  // namespace termcover
