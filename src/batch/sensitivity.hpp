#pragma once

#include <string>
#include <vector>

#include "batch/merged_tables.hpp"

namespace termcover {

/// Counts among some jobs, for one term.
struct Tally {
    std::size_t planned = 0;
    std::size_t with_results = 0;
    std::size_t selected = 0;  ///< Those whose cover has the term.
    std::size_t cut_short =
        0;  ///< Those with results that were cut short, whether or not they have the term.
};

/// How often a term is in the cover, among jobs that have the same data and differ in their parameters.
struct Persistence {
    const Job* job;  ///< The first of those jobs, which gives the run and the data axes.
    std::string term;
    std::string name;
    Tally overall;
    std::vector<Tally> by_value;  ///< In the order of `parameter_values`.
};

/// "KEY=VALUE" for each value of each axis that varies a parameter.
std::vector<std::string> parameter_values(const Plan& plan);

/// In the order of the plan, and then from the most often selected term.
std::vector<Persistence> find_persistence(const Plan& plan, const std::vector<MergedJob>& jobs);

Table sensitivity_table(const Plan& plan, const std::vector<Persistence>& rows);

}  // namespace termcover
