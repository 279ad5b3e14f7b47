#include "search/patience.hpp"

namespace termcover {
namespace {

/// Improvements of these sizes halve the confidence.
constexpr double notable_for_optimum = 1e-4;
constexpr double notable_for_front = 2e-3;
/// An island this close to the best known cover counts as half a confirmation.
constexpr double near = 5e-4;
constexpr double enough_confidence = 2.5;

}  // namespace

void Patience::record(std::span<const EpochReport> reports) {
    double surprise = 0;
    double agreement = 0;
    for (const EpochReport& report : reports) {
        surprise = std::max(
            surprise, report.improvement / (report.seeks_optimum ? notable_for_optimum : notable_for_front));
        agreement += near / (near + std::max(report.shortfall, 0.0)) / static_cast<double>(reports.size());
    }
    confidence_ = (confidence_ + agreement) / (1 + surprise);
    ++epochs_;
    progress_ = std::max({progress_, confidence_ / (enough_confidence * effort_),
                          static_cast<double>(epochs_) / (most_epochs_ * effort_)});
}

}  // namespace termcover
