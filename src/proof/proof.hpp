#pragma once

#include <optional>
#include <span>
#include <vector>

#include "termcover/core/monitor.hpp"
#include "termcover/enrichment/candidates.hpp"
#include "termcover/quality/model.hpp"

namespace termcover {

struct ProofOptions {
    /// The most work, in units of about one addition. No clock is read.
    double budget = 0;
    std::size_t max_terms = SIZE_MAX;
    double bonus = 0;  ///< Taken from q_sum for each term.
};

struct Proof {
    bool complete = false;                         ///< No cover beats the best one by more than rounding.
    std::optional<std::vector<TermIndex>> better;  ///< The best cover seen, if it beats the given one.
    double work = 0;
};

/// Tries to show by branch and bound that no cover of the candidates has a lower q_sum than `cover`. A model
/// in which coverage has a weight is beyond it. The outcome is the same at any thread count.
Proof prove_optimal(const QualityModel& model, const Candidates& candidates, std::span<const TermIndex> cover,
                    const ProofOptions& options, const Monitor& monitor = {});

}  // namespace termcover
