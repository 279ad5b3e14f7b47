#pragma once

#include <filesystem>
#include <vector>

#include "config/fields.hpp"
#include "termcover/report/report.hpp"
#include "termcover/study/load.hpp"

namespace termcover {

/// All that a config of `run`, `enrich` or `score` says.
struct RunConfig {
    StudyFiles study;
    AnalysisOptions analysis;
    ReportOptions report;
    std::filesystem::path out = "results";

    std::filesystem::path folder;  ///< The recorded paths are relative to it.
    /// The files that `include` and `exclude` named. Their ids are in `analysis`.
    std::vector<std::filesystem::path> id_files;
};

Fields fields_of(RunConfig& config);

}  // namespace termcover
