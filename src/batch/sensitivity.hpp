#pragma once

#include <string>
#include <vector>

#include "batch/plan.hpp"

namespace termcover {

struct JobCover {
    const Job* job;
    std::vector<Term> terms;  ///< Of its optimum.
};

/// How often a term is in the optimum, among jobs that have the same data and differ in their parameters.
struct Persistence {
    const Job* job;  ///< The first of those jobs, which gives the run and the data axes.
    Term term;
    std::size_t jobs = 0;
    std::size_t selected = 0;
    /// For each value of each parameter axis, the share of its jobs that select the term. NaN with no job.
    std::vector<double> shares;
};

/// In the order of the plan, and then from the most often selected term.
std::vector<Persistence> find_persistence(const Plan& plan, const std::vector<JobCover>& covers);

void write_sensitivity(OutputFolder& folder, const Plan& plan, const std::vector<Persistence>& rows);

}  // namespace termcover
