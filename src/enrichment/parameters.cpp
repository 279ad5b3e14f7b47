#include "enrichment/parameters.hpp"

#include <fmt/core.h>

#include "termcover/core/error.hpp"

namespace termcover {

Parameters parameters_of(CandidateOptions& options) {
    constexpr double huge = 1e9;
    return {
        {"candidates.min_size", &options.min_size, between(1, huge), "Least entities in a tested term"},
        {"candidates.max_size", &options.max_size, between(1, huge), "Most entities in a tested term"},
        {"candidates.min_hits", &options.min_hits, between(1, huge), "Least hits in a significant test"},
        {"candidates.max_fdr", &options.max_fdr, between(0, 1), "Highest FDR of a significant test"},
    };
}

void validate(CandidateOptions options) {
    check_ranges(parameters_of(options));
    if (options.max_size < options.min_size) {
        throw InputError(
            fmt::format("candidates.max_size must be at least candidates.min_size ({}), but it is {}",
                        options.min_size, options.max_size))
            .advise("candidates.max_size");
    }
}

}  // namespace termcover
