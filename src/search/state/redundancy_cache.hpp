#pragma once

#include <atomic>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <vector>

#include "search/state/grid.hpp"
#include "termcover/quality/model.hpp"

namespace termcover {

/// The published R by the three counts that it depends on, worked out on first use. Threads may share it.
/// Its memory follows the distinct term sizes, not the pairs of terms.
class RedundancyCache {
public:
    /// `sizes` are distinct; a position in them is a "size class".
    RedundancyCache(const QualityModel& model, std::vector<std::uint32_t> sizes, Grid grid);

    /// `shared` is at least 1.
    float operator()(std::uint32_t shared, std::uint32_t class_a, std::uint32_t class_b) const {
        assert(shared > 0 && class_a < sizes_.size() && class_b < sizes_.size());
        if (shared > most_shared_) {
            return compute(shared, class_a, class_b);
        }
        const std::atomic_ref<float> cell(
            cells_.get()[(class_a * most_shared_ + shared - 1) * sizes_.size() + class_b]);
        float value = cell.load(std::memory_order_relaxed);
        if (value == 0) {
            value = compute(shared, class_a, class_b);
            cell.store(value, std::memory_order_relaxed);
        }
        return value;
    }

private:
    float compute(std::uint32_t shared, std::uint32_t class_a, std::uint32_t class_b) const;

    const QualityModel* model_;
    std::vector<std::uint32_t> sizes_;
    Grid grid_;
    std::size_t most_shared_;
    std::unique_ptr<float, decltype(&std::free)> cells_;
};

}  // namespace termcover
