#include "pipeline/parameters.hpp"

#include "enrichment/parameters.hpp"
#include "quality/parameters.hpp"
#include "search/parameters.hpp"

namespace termcover {

Parameters parameters_of(AnalysisOptions& options) {
    Parameters all;
    for (const Parameters& part : {parameters_of(options.candidates), parameters_of(options.quality),
                                   parameters_of(options.optimiser)}) {
        all.insert(all.end(), part.begin(), part.end());
    }
    all.push_back({"covers", &options.covers, between(1, 100),
                   "Covers to find, each from terms that the earlier ones left"});
    return all;
}

void validate(const AnalysisOptions& options) {
    AnalysisOptions copy = options;
    check_ranges(parameters_of(copy));
    validate(options.candidates);
    validate(options.optimiser);
}

}  // namespace termcover
