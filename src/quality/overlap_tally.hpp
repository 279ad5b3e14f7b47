#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace termcover {

/// Adds up what one set shares with many others, in time that follows the overlaps and not the number of
/// sets.
class OverlapTally {
public:
    explicit OverlapTally(std::size_t sets) : shared_(sets), touched_(sets + 1) {}

    /// Each of `holders` shares `elements` more elements.
    void add(std::span<const std::uint32_t> holders, std::uint32_t elements) {
        std::size_t count = touched_count_;
        for (const std::uint32_t holder : holders) {
            touched_[count] = holder;  // No branch: a first touch is unpredictable.
            count += static_cast<std::size_t>(shared_[holder] == 0);
            shared_[holder] += elements;
        }
        touched_count_ = count;
    }

    /// The number of sets that share anything.
    std::size_t size() const { return touched_count_; }

    /// Calls `visit(set, shared)` for each of them, and starts afresh.
    template <class Visit>
    void drain(Visit visit) {
        for (const std::uint32_t set : std::span(touched_).first(touched_count_)) {
            visit(set, shared_[set]);
            shared_[set] = 0;
        }
        touched_count_ = 0;
    }

private:
    std::vector<std::uint32_t> shared_;
    std::vector<std::uint32_t> touched_;
    std::size_t touched_count_ = 0;
};

}  // namespace termcover
