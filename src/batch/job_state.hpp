#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "batch/plan.hpp"

namespace termcover {

enum class Status { finished, cut_short, failed, outdated, not_run };

std::string_view name_of(Status status);

/// What the output folder says of a job.
struct JobState {
    Status status = Status::not_run;
    std::string error;

    bool has_results() const { return status == Status::finished || status == Status::cut_short; }
};

/// Sets each job's fingerprint, or its fault if an input cannot be read. Each file is read once.
void take_fingerprints(Plan& plan, std::string_view program_version);

JobState state_of(const Plan& plan, const Job& job);
/// By position in `plan.jobs`.
std::vector<JobState> states_of(const Plan& plan);

/// The file in which a job records its fingerprint and its key figures.
inline constexpr const char* job_record = "job.json";

void record_success(const Job& job, const Analysis& analysis, bool cut_short, OutputFolder& folder);
/// Earlier results of the job stay as they are. An empty `error` withdraws the record.
void record_failure(const Plan& plan, const Job& job, std::string_view error);

}  // namespace termcover
