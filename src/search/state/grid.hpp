#pragma once

#include <algorithm>
#include <cmath>

namespace termcover {

/// Rounds scores to one binary grid. Sums of them are then exact, so a running total never drifts.
class Grid {
public:
    /// `scale` is the most that one term can gain. A double has 53 bits: 36 go below the scale, and 17 above
    /// it for sums.
    Grid(double scale, double w_r)
        : step_(std::ldexp(1.0, std::ilogb(scale) - 36)), ceiling_(scale * std::max(0x1p14, 1 / w_r)) {}

    double step() const { return step_; }
    double round_up(double value) const { return std::ceil(value / step_) * step_; }

    /// A pair at the ceiling is far too redundant to pay, and a higher R would only swamp the sums.
    float redundancy(double exact) const {
        return static_cast<float>(std::min(round_up(std::min(exact, ceiling_)), 0x1p127));
    }

private:
    double step_;
    double ceiling_;
};

}  // namespace termcover
