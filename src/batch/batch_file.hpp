#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>

#include "batch/slurm.hpp"
#include "config/fields.hpp"

namespace termcover {

/// What a batch file says. The parts of a run's config stay JSON until the jobs are planned.
struct BatchFile {
    std::filesystem::path file;
    Json base = Json::object();  ///< A config, or the path of one.
    Json axes = Json::object();  ///< For each key, a list of values or an object of named values.
    Json runs = Json::object();  ///< For each name, the keys in which it differs from `base`.
    SlurmOptions slurm;
    std::filesystem::path out = "batch-results";
};

Fields fields_of(BatchFile& batch);

BatchFile read_batch_file(const std::filesystem::path& file);

}  // namespace termcover
