#pragma once

#include <filesystem>
#include <string>

#include "report/findings.hpp"

namespace termcover {

/// A finished run, read back from its results folder.
struct StoredRun {
    Analysis analysis;
    Stability stability;    ///< Of the optimum.
    ReportOptions options;  ///< With the sizes of its figures.
    std::string config;
    std::string version;
};

/// Repeats the tests from the stored study, and takes the covers from result.json. It needs no input file.
/// A folder that holds no finished search, or files that are damaged or from two runs, is an InputError.
StoredRun read_stored_run(const std::filesystem::path& folder);

}  // namespace termcover
