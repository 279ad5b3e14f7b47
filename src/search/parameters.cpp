#include "search/parameters.hpp"

#include <fmt/core.h>

#include "termcover/core/error.hpp"

namespace termcover {

Parameters parameters_of(SearchOptions& options) {
    constexpr double huge = 1e9;
    return {
        {"optimiser.objectives", &options.objectives, between(2, 4), "Objectives of the front: 2 or 4"},
        {"optimiser.seed", &options.seed, between(0, 4294967295), "Seed of the search"},
        {"optimiser.effort", &options.effort, above_zero_to(1e6), "Scales the work of the search"},
        {"optimiser.prove", &options.prove, between(0, huge), "Scales the work of the proof; 0 tries none"},
        {"optimiser.time_limit", &options.time_limit, above_zero_to(huge), "Seconds until the search ends"},
        {"optimiser.front_size", &options.front_size, between(2, 100000), "Most covers on the front"},
        {"max_terms", &options.max_terms, between(1, huge), "Most terms in a cover"},
        {"size", &options.size, between(1, huge), "Report the best cover of exactly this many terms"},
    };
}

void validate(SearchOptions options) {
    check_ranges(parameters_of(options));
    if (options.objectives == 3) {
        throw InputError("optimiser.objectives must be 2 or 4, but it is 3").advise("optimiser.objectives");
    }
    if (options.size && options.max_terms && *options.size > *options.max_terms) {
        throw InputError(fmt::format("size is {}, but max_terms is {}; raise max_terms, or leave it out",
                                     *options.size, *options.max_terms))
            .advise("max_terms", std::to_string(*options.size));
    }
}

}  // namespace termcover
