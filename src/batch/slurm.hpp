#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace termcover {

struct SlurmOptions {
    std::size_t cpus = 1;
    std::string memory;
    std::string time;
    std::string partition;
    std::optional<std::size_t> max_running;
    std::size_t max_tasks = 100;
    std::vector<std::string> options;
};

/// A batch as the cluster's nodes see it. The paths are absolute.
struct SlurmBatch {
    std::filesystem::path program;
    std::filesystem::path file;
    std::filesystem::path out;
    std::vector<bool> pending;  ///< For each job of the plan.
};

/// Writes array.sh, merge.sh and submit.sh into OUT/slurm, and returns the path of submit.sh. That script
/// submits only the tasks that hold a pending job.
std::filesystem::path write_slurm_scripts(const SlurmBatch& batch, const SlurmOptions& options);

/// The most tasks in one array, as the cluster's controller reports it.
std::size_t slurm_array_limit();

/// Runs submit.sh, and returns what it printed.
std::string submit_to_slurm(const std::filesystem::path& script);

}  // namespace termcover
