#include "quality/parameters.hpp"

namespace termcover {

Parameters parameters_of(QualityOptions& options) {
    // The ceilings lie far above any useful value, and keep every quality finite.
    constexpr double huge = 1e9;
    return {
        {"quality.alpha", &options.alpha, above_zero_to(1),
         "Lower favours terms specific to few experiments"},
        {"quality.beta", &options.beta, above_zero_to(10),
         "Lower favours several small terms over a large one"},
        {"quality.epsilon", &options.epsilon, between(0, 1e100), "Price of a term; higher gives fewer terms"},
        {"quality.relevance_min", &options.relevance_min, above_zero_to(1), "Floor of a term's relevance"},
        {"quality.relevance_beta", &options.relevance_beta, between(0, huge), "Exponent of the relevance"},
        {"quality.delta", &options.delta, between(0, 10), "Padding of the universe in the redundancy test"},
        {"quality.w_r", &options.w_r, above_zero_to(huge), "Weight of redundancy"},
        {"quality.w_u", &options.w_u, between(0, huge), "Weight of uncovered hits"},
        {"quality.w_c", &options.w_c, between(0, huge), "Weight of covered non-hits"},
        {"quality.k_max", &options.k_max, above_zero_to(huge), "Redundancy index at which the front folds"},
        {"quality.alpha_k", &options.alpha_k, above_zero_to(huge), "How sharply the front folds"},
    };
}

void validate(QualityOptions options) {
    check_ranges(parameters_of(options));
}

}  // namespace termcover
