#include "search/patience.hpp"

#include <algorithm>
#include <cmath>

namespace termcover {
namespace {

/// An island this close to the best known cover counts as half a confirmation.
constexpr double near = 7e-4;

}  // namespace

void Patience::record(std::span<const EpochReport> reports) {
    double improvement = 0;
    for (const EpochReport& report : reports) {
        improvement = std::max(improvement, report.improvement);
        confidence_ += 1 / (1 + std::pow(std::max(report.shortfall, 0.0) / near, 2));
    }
    confidence_ /= 1 + improvement / limits_.notable;
    reports_ += static_cast<double>(reports.size());
    const double share =
        std::max(confidence_ / limits_.confirmations, reports_ / limits_.most_reports) / effort_;
    progress_ = std::clamp(share, progress_, 1.0);
}

}  // namespace termcover
