#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "termcover/core/index.hpp"

namespace termcover {

/// How a term's gain and a pair's redundancy are measured.
enum class Method {
    evidence,  ///< Evidence beyond chance, and the part of it that two terms count twice.
    published  ///< Stukalov's: every -ln p, and the significance of two terms' overlap.
};

std::string_view name_of(Method method);

/// The four things that a cover minimises.
struct Components {
    double q_e = 0;  ///< Enrichment.
    double q_r = 0;  ///< Redundancy.
    double q_u = 0;  ///< Uncovered hits.
    double q_c = 0;  ///< Covered non-hits.
};

/// What the other components weigh against q_e.
struct Weights {
    double w_r = 1;
    double w_u = 0;
    double w_c = 0;

    double operator()(const Components& q) const { return q.q_e + w_r * q.q_r + w_u * q.q_u + w_c * q.q_c; }
};

/// docs/method.md defines each of these. An empty `alpha` or weight takes the method's default.
struct QualityOptions {
    std::optional<double> alpha;
    double beta = 1;
    std::optional<double> epsilon;  ///< The price of a term; none means "auto".
    double relevance_min = 0.5;
    double relevance_beta = 0.5;
    double delta = 0.05;
    std::optional<double> w_r;
    std::optional<double> w_u;
    std::optional<double> w_c;
    double k_max = 1;
    double alpha_k = 0.5;
    std::optional<Method> method;  ///< None means `evidence`, unless the study has no hits to compare.

    /// α and the weights that are in force.
    double discount() const { return alpha.value_or(method == Method::published ? 0.9 : 1); }
    Weights weights() const {
        const Weights usual = method == Method::published ? Weights{1, 0.1, 0.001} : Weights{0.6, 0, 0};
        return {w_r.value_or(usual.w_r), w_u.value_or(usual.w_u), w_c.value_or(usual.w_c)};
    }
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
