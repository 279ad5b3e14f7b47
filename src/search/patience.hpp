#pragma once

#include <cstddef>
#include <span>

namespace termcover {

/// What one island saw in one epoch, as shares of the best known gain for its trade-off.
struct EpochReport {
    double improvement = 0;  ///< Of the best known cover.
    double shortfall = 0;    ///< Of the island's own cover against the best known.
};

/// A stopping rule. Confidence grows as independent lines of search come close to the best known covers, and
/// falls when one of those is beaten. Rugged problems so get more work than smooth ones, and no clock is
/// read.
class Patience {
public:
    struct Limits {
        double notable;        ///< An improvement of this size halves the confidence.
        double confirmations;  ///< The confidence that ends the search.
        double most_reports;   ///< It ends here in any case.
    };

    /// The effort scales the confirmations and the most reports.
    Patience(const Limits& limits, double effort) : limits_(limits), effort_(effort) {}

    void record(std::span<const EpochReport> reports);
    /// From 0 to 1, when the search should end. It never goes back.
    double progress() const { return progress_; }

private:
    Limits limits_;
    double effort_;
    double progress_ = 0;
    double confidence_ = 0;
    double reports_ = 0;
};

}  // namespace termcover
