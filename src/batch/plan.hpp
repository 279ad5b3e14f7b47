#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "config/run_config.hpp"

namespace termcover {

struct BatchFile;

struct Axis {
    std::string key;
    std::vector<std::string> labels;  ///< One for each value.
    std::vector<double> numbers;      ///< The same as numbers, or empty unless all of them are.
    bool varies_data = false;         ///< Its values are other inputs, not other parameters.
};

struct Job {
    /// Safe as a file name and in a link. It stays the same when runs or values are added.
    std::string name;
    std::string run;
    std::vector<std::size_t> values;  ///< For each axis, a position in its labels.
    RunConfig config;
    std::string fault;        ///< What is wrong with its config or its inputs, if anything.
    std::string fingerprint;  ///< Of the program, the settings and the inputs' bytes.
};

/// Every run at every combination of the axes' values, the last axis varying fastest.
struct Plan {
    std::filesystem::path folder;  ///< Of the batch file; absolute.
    std::filesystem::path out;     ///< Absolute.
    std::vector<Axis> axes;
    std::vector<Job> jobs;

    /// A message with its paths relative to the batch file, so that it is the same wherever the batch runs.
    std::string portable(std::string_view message) const;
};

/// A fault in the base or the layout is an InputError. One in a single job is that job's `fault`.
Plan make_plan(const BatchFile& batch);

/// Keeps every `count`th job, from the one at `index` (counted from 0).
void keep_shard(Plan& plan, std::size_t index, std::size_t count);

}  // namespace termcover
