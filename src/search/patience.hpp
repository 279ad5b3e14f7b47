#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

namespace termcover {

/// What one island saw in one epoch, as shares of the best known gain for its trade-off.
struct EpochReport {
    double improvement = 0;  ///< Of the best known cover.
    double shortfall = 0;    ///< Of the island's own cover against the best known.
    bool seeks_optimum = false;
};

/// The stopping rule. Confidence grows as independent lines of search come close to the best known covers,
/// and falls when one of those is beaten. Rugged problems so get more epochs than smooth ones, and no clock
/// is read.
class Patience {
public:
    Patience(double effort, std::size_t most_epochs) : effort_(effort), most_epochs_(most_epochs) {}

    void record(std::span<const EpochReport> reports);
    /// From 0 to 1, when the search should end. It never goes back.
    double progress() const { return std::min(progress_, 1.0); }

private:
    double effort_;
    std::size_t most_epochs_;  ///< At an effort of 1.
    double confidence_ = 0;
    double progress_ = 0;
    std::size_t epochs_ = 0;
};

}  // namespace termcover
