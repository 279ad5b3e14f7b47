#pragma once

#include <optional>
#include <vector>

#include "termcover/core/index.hpp"

namespace termcover {

/// docs/method.md defines each of these.
struct QualityOptions {
    double alpha = 0.9;
    double beta = 1;
    std::optional<double> epsilon;  ///< The price of a term; none means "auto".
    double relevance_min = 0.5;
    double relevance_beta = 0.5;
    double delta = 0.05;
    double w_r = 1;
    double w_u = 0.1;
    double w_c = 0.001;
    double k_max = 1;
    double alpha_k = 0.5;
};

/// The four things that a cover minimises.
struct Components {
    double q_e = 0;  ///< Enrichment.
    double q_r = 0;  ///< Redundancy.
    double q_u = 0;  ///< Uncovered hits.
    double q_c = 0;  ///< Covered non-hits.
};

/// The components, and the objectives that follow from them.
struct Quality : Components {
    double q_e_tilde = 0;
    double k_r = 0;
    double folded_e = 0;
    double folded_r = 0;
    double q_sum = 0;
};

/// Weighs the components and applies the k_r transform.
Quality combine(const Components& components, const QualityOptions& options);

struct WeightedTerm {
    TermIndex term;
    double weight = 1;  ///< From 0 to 1.

    bool operator==(const WeightedTerm&) const = default;
};

struct Cover {
    std::vector<WeightedTerm> terms;  ///< The strongest first: by ascending L·E.
    Quality quality;
};

}  // namespace termcover
