#pragma once

#include <vector>

#include "batch/job_state.hpp"

namespace termcover {

/// Whether the output folder holds the page and tables of an earlier merge.
bool was_merged(const Plan& plan);

/// Refuses an output folder that the merge could not write to.
void check_merge_folder(const Plan& plan);

/// Publishes the summary, the long tables, the sensitivity table and the index page. They hold the jobs that
/// have results, and list the others.
void merge_jobs(const Plan& plan, const std::vector<JobState>& states);

}  // namespace termcover
