#pragma once

#include <algorithm>
#include <cmath>

#include "search/tuning.hpp"

namespace termcover {

/// Confidence grows as independent lines of search come close to the best known cover, and falls when that
/// is beaten. Rugged problems so get more work than smooth ones, and no clock is read.
class StoppingRule {
public:
    /// The effort scales the confirmations and the counts of generations.
    StoppingRule(const tuning::Limits& limits, double effort)
        : limits_(limits), effort_(effort), isolated_(limits.isolation > 0) {}

    /// Takes one generation of one island. Both differences are shares of the best cover's gain.
    void record(double improvement, double shortfall) {
        if (!isolated_) {
            improvement_ = std::max(improvement_, improvement);
            confidence_ += 1 / (1 + std::pow(std::max(shortfall, 0.0) / tuning::half_confirmation, 2));
        }
        ++generations_;
    }

    /// The islands of an epoch often make the same improvement, so only the greatest counts.
    void end_epoch() {
        confidence_ /= 1 + improvement_ / limits_.notable;
        improvement_ = 0;
        isolated_ = generations_ < limits_.isolation * effort_;
        const double share =
            std::max(confidence_ / limits_.confirmations, generations_ / limits_.most_generations) / effort_;
        progress_ = std::clamp(share, progress_, 1.0);
    }

    /// From 0 to 1, when the search should end. It never goes back.
    double progress() const { return progress_; }
    /// Whether the islands still keep to themselves. Each then knows only its own best, and confirms nothing.
    bool is_isolated() const { return isolated_; }

private:
    tuning::Limits limits_;
    double effort_;
    bool isolated_;
    double progress_ = 0;
    double confidence_ = 0;
    double improvement_ = 0;
    double generations_ = 0;
};

}  // namespace termcover
