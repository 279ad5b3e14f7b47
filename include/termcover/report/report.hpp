#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "termcover/pipeline/analysis.hpp"

namespace termcover {

class OutputFolder;

struct ReportOptions {
    double max_p = 0.05;                  ///< The highest p-value of a row in enrichment.tsv.
    std::size_t stability = 0;            ///< Resamples of the hits; each costs a search for the optimum.
    std::size_t figure_terms = 100;       ///< The most rows of a figure.
    std::size_t figure_experiments = 40;  ///< The most columns of a figure.
    bool page = true;
    bool figures = true;
    bool exports = true;
};

/// Throws an InputError for options that `write_report` would refuse, which saves a search.
void validate(ReportOptions options, const Study& study);

/// Stages every result file of `analysis`, searched or not, result.json among them. The caller publishes
/// them. `config_json` is the resolved config, which result.json records.
void write_report(const Analysis& analysis, const ReportOptions& options, std::string_view config_json,
                  OutputFolder& folder, const Monitor& monitor = {});

/// What a person needs to know of the results, as lines of plain text.
std::string summarise(const Analysis& analysis);

}  // namespace termcover
