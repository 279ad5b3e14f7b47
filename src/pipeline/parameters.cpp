#include "pipeline/parameters.hpp"

#include <fmt/core.h>

#include "termcover/core/error.hpp"

namespace termcover {

Parameters parameters_of(AnalysisOptions& options) {
    // The ceilings lie far above any useful value, and keep every quality finite.
    constexpr double huge = 1e9;
    auto& [candidates, quality, optimiser, choices, covers] = options;
    return {
        {"candidates.min_size", &candidates.min_size, between(1, huge), "Least entities in a tested term"},
        {"candidates.max_size", &candidates.max_size, between(1, huge), "Most entities in a tested term"},
        {"candidates.min_hits", &candidates.min_hits, between(1, huge), "Least hits in a significant test"},
        {"candidates.max_fdr", &candidates.max_fdr, between(0, 1), "Highest FDR of a significant test"},
        {"quality.alpha", &quality.alpha, above_zero_to(1),
         "Lower favours terms specific to few experiments"},
        {"quality.beta", &quality.beta, above_zero_to(10),
         "Lower favours several small terms over a large one"},
        {"quality.epsilon", &quality.epsilon, between(0, 1e100), "Price of a term; higher gives fewer terms"},
        {"quality.relevance_min", &quality.relevance_min, above_zero_to(1), "Floor of a term's relevance"},
        {"quality.relevance_beta", &quality.relevance_beta, between(0, huge), "Exponent of the relevance"},
        {"quality.delta", &quality.delta, between(0, 10), "Padding of the universe in the redundancy test"},
        {"quality.w_r", &quality.w_r, above_zero_to(huge), "Weight of redundancy"},
        {"quality.w_u", &quality.w_u, between(0, huge), "Weight of uncovered hits"},
        {"quality.w_c", &quality.w_c, between(0, huge), "Weight of covered non-hits"},
        {"quality.k_max", &quality.k_max, above_zero_to(huge), "Redundancy index at which the front folds"},
        {"quality.alpha_k", &quality.alpha_k, above_zero_to(huge), "How sharply the front folds"},
        {"optimiser.objectives", &optimiser.objectives, between(2, 4), "Objectives of the front: 2 or 4"},
        {"optimiser.seed", &optimiser.seed, between(0, 4294967295), "Seed of the search"},
        {"optimiser.effort", &optimiser.effort, above_zero_to(1e6), "Scales the work of the search"},
        {"optimiser.prove", &optimiser.prove, between(0, huge), "Scales the work of the proof; 0 tries none"},
        {"optimiser.time_limit", &optimiser.time_limit, above_zero_to(huge), "Seconds until the search ends"},
        {"optimiser.front_size", &optimiser.front_size, between(2, 100000), "Most covers on the front"},
        {"max_terms", &optimiser.max_terms, between(1, huge), "Most terms in a cover"},
        {"size", &optimiser.size, between(1, huge), "Report the best cover of exactly this many terms"},
        {"covers", &covers, between(1, 100), "Covers to find, each from terms that the earlier ones left"},
    };
}

void validate(const AnalysisOptions& options) {
    AnalysisOptions copy = options;
    check_ranges(parameters_of(copy));
    if (options.candidates.max_size < options.candidates.min_size) {
        throw InputError(
            fmt::format("candidates.max_size must be at least candidates.min_size ({}), but it is {}",
                        options.candidates.min_size, options.candidates.max_size));
    }
    if (options.optimiser.objectives == 3) {
        throw InputError("optimiser.objectives must be 2 or 4, but it is 3");
    }
}

}  // namespace termcover
