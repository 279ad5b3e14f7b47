#include "report/parameters.hpp"

#include "termcover/core/error.hpp"

namespace termcover {

Parameters parameters_of(ReportOptions& options) {
    return {
        {"report.max_p", &options.max_p, between(0, 1), "Highest p-value in enrichment.tsv; 1 gives all"},
        {"report.stability", &options.stability, between(0, 10000), "Resamples of the hits to search again"},
        {"report.figure_terms", &options.figure_terms, between(1, 2000), "Most terms in a figure"},
        {"report.figure_experiments", &options.figure_experiments, between(1, 2000),
         "Most experiments in a figure"},
    };
}

void validate(ReportOptions options, const Study& study) {
    check_ranges(parameters_of(options));
    if (options.stability > 0 && study.from_scores) {
        throw InputError("report.stability resamples the hits, and a study of scores has none; set it to 0");
    }
}

}  // namespace termcover
