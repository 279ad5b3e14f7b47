#pragma once

#include <cstdint>

namespace termcover {

/// The SplitMix64 generator. Its state is one word, so every random set can have a stream of its own, and
/// its numbers are the same with any standard library.
class SplitMix {
public:
    explicit SplitMix(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// A number from 0 to `count - 1`.
    std::uint32_t below(std::uint32_t count) { return ((next() >> 32) * count) >> 32; }

    /// An independent generator, which is the same whenever it is asked for by the same label.
    SplitMix stream(std::uint64_t label) const {
        return SplitMix(SplitMix(state_ ^ SplitMix(label).next()).next());
    }

private:
    std::uint64_t state_;
};

}  // namespace termcover
