#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "batch/job_tables.hpp"
#include "batch/plan.hpp"

namespace termcover {

enum class Status { finished, cut_short, failed, outdated, not_run };

std::string_view name_of(Status status);

/// What the output folder says of a job.
struct JobState {
    Status status = Status::not_run;
    std::string error;
    std::filesystem::path folder;  ///< Where its results are, if it has any.

    bool has_results() const { return !folder.empty(); }
};

/// Sets each job's fingerprint, or its fault if an input cannot be read. Each file is read once.
void take_fingerprints(Plan& plan, std::string_view program_version);

JobState state_of(const Plan& plan, const Job& job);
/// By position in `plan.jobs`.
std::vector<JobState> states_of(const Plan& plan);

/// Moves the job's folders to OUT/set-aside if a file in them was damaged or edited. The job can then run
/// again, and nothing that a user changed is lost.
void set_damaged_aside(const Plan& plan, const Job& job);

/// Writes the result with the records from which the job is resumed and merged.
void record_success(const Job& job, const CoverResult& result);
/// Earlier results of the job stay as they are. An empty `error` withdraws the record.
void record_failure(const Plan& plan, const Job& job, std::string_view error);

/// Of a job that has results. It throws if the job has been run again with other settings meanwhile.
JobTables read_job_tables(const Job& job, const JobState& state);

}  // namespace termcover
