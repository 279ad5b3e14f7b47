#pragma once

#include <string>
#include <vector>

#include "batch/job_state.hpp"
#include "report/tsv_writer.hpp"

namespace termcover {

/// A file of a job that has results. It throws if the job has been run again with other settings meanwhile.
std::string read_job_file(const Job& job, const std::string& name);

/// An axis as a column's name. A key with no section gets the prefix "axis.", since "terms" is taken.
std::string column_of(const Axis& axis);

std::optional<double> number_in(const std::string& label);

/// Adds one of an axis's labels. A number stays a number.
void put_label(TsvWriter& row, const std::string& label);

/// The columns that name a job: job, run, and each axis.
std::vector<std::string> key_columns(const Plan& plan);
TsvWriter key_cells(const Plan& plan, const Job& job);

/// Stages, as `name`, the rows of the jobs' tables called `source`, each after its job's key cells.
void write_long_table(OutputFolder& folder, const std::string& name, const Plan& plan,
                      const std::vector<const Job*>& jobs, const std::string& source);

}  // namespace termcover
