#include "config/report_fields.hpp"

#include "config/figure_fields.hpp"
#include "report/parameters.hpp"

namespace termcover {

Fields fields_of(ReportOptions& options) {
    return fields_of(parameters_of(options)) +
           Fields{
               {"report.page", switch_value(options.page), "Write report.html"},
               {"report.figures", switch_value(options.figures), "Write the SVG figures"},
               {"report.exports", switch_value(options.exports),
                "Write the files for clusterProfiler and Cytoscape"},
               {"report.job", text_value(options.job),
                "The batch job that made this result; its page names it and links to the batch's page"},
           } +
           fields_of(options.figure);
}

}  // namespace termcover
