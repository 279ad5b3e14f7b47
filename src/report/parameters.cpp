#include "report/parameters.hpp"

#include "termcover/core/error.hpp"
#include "termcover/study/study.hpp"

namespace termcover {

Parameters parameters_of(ReportOptions& options) {
    return {
        {"report.max_p", &options.max_p, between(0, 1),
         "List every test up to this p-value; by default, the nearest misses"},
        {"report.stability", &options.stability, between(0, 10000),
         "Resamples of the hits to search again; by default 20, where that is quick"},
        {"report.figure_terms", &options.figure_terms, between(1, 2000), "Most terms in a figure"},
        {"report.figure_experiments", &options.figure_experiments, between(1, 2000),
         "Most experiments in a figure"},
    };
}

void validate(ReportOptions options, const Study& study) {
    check_ranges(parameters_of(options));
    validate(options.figure, study);
    if (options.stability.value_or(0) > 0 && study.from_scores) {
        throw InputError(
            "report.stability resamples the hits, and a study of scores or ranks has none; set it to 0")
            .advise("report.stability", "0");
    }
}

}  // namespace termcover
