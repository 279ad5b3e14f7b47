#include "config/report_fields.hpp"

namespace termcover {

Fields fields_of(ReportOptions& options) {
    return {
        {"report.max_p", number_value(&options.max_p, between(0, 1)),
         "Highest p-value in enrichment.tsv; 1 gives every test"},
        {"report.stability", number_value(&options.stability, between(0, 10000)),
         "Resamples of the hits over which to choose the cover again"},
        {"report.figure_terms", number_value(&options.figure_terms, between(1, 2000)),
         "Most terms in a figure"},
        {"report.figure_experiments", number_value(&options.figure_experiments, between(1, 2000)),
         "Most experiments in a figure"},
        {"report.page", switch_value(options.page), "Write report.html"},
        {"report.figures", switch_value(options.figures), "Write the SVG figures"},
        {"report.exports", switch_value(options.exports),
         "Write the files for clusterProfiler and Cytoscape"},
    };
}

}  // namespace termcover
