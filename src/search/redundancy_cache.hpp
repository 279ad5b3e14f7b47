#pragma once

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <vector>

#include "termcover/quality/model.hpp"

namespace termcover {

/// Rounds scores to one binary grid. Sums of them are then exact, so a running total never drifts.
class Grid {
public:
    /// `scale` is the most that one term can gain.
    explicit Grid(double scale);

    double step() const { return step_; }
    double round_up(double value) const;

private:
    double step_;
};

/// R by the three counts that it depends on, worked out on first use. Threads may share it.
/// Its memory follows the distinct term sizes, not the pairs of terms.
class RedundancyCache {
public:
    /// `sizes` are distinct; a position in them is a "size class". No R is reported above `ceiling`.
    RedundancyCache(const QualityModel& model, std::vector<std::uint32_t> sizes, Grid grid, double ceiling);

    /// `shared` is at least 1.
    float operator()(std::uint32_t shared, std::uint32_t class_a, std::uint32_t class_b) const {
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
    double ceiling_;
    std::size_t most_shared_;
    std::unique_ptr<float, decltype(&std::free)> cells_;
};

}  // namespace termcover
