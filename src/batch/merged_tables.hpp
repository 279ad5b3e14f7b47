#pragma once

#include <vector>

#include "batch/job_state.hpp"

namespace termcover {

/// What the merge keeps in memory of a job. Its tables have no rows if it has no results.
struct MergedJob {
    const Job* job;
    JobState state;
    Table counts;
    Table cover;
};

/// Adds the job's value on an axis, for each of `jobs`. The column holds numbers if all of the labels are.
void add_axis_column(Table& table, const Plan& plan, std::size_t axis, const std::vector<const Job*>& jobs);

/// A row for each job.
Table summary_table(const Plan& plan, const std::vector<MergedJob>& jobs);

/// The rows of one table of each job that has results, after the columns that name the job. The blocks refer
/// to the arguments.
TableBlocks long_table(const Plan& plan, const std::vector<MergedJob>& jobs, Table JobTables::*source);

}  // namespace termcover
