#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "termcover/pipeline/analysis.hpp"
#include "termcover/report/options.hpp"
#include "termcover/study/load.hpp"

namespace termcover {

/// All that a config of `run`, `enrich` or `score` says. docs/config.md describes the keys.
struct RunConfig {
    StudyFiles study;
    AnalysisOptions analysis;
    ReportOptions report;
    std::filesystem::path out;           ///< The folder for the results. With none, nothing is written.
    std::optional<std::size_t> threads;  ///< By default, the CPUs that the process was given.

    std::filesystem::path folder;  ///< The result records its inputs' paths relative to this.
    /// The files that `include` and `exclude` named. Their ids are in `analysis`.
    std::vector<std::filesystem::path> id_files;
};

/// From the text of a config. It opens no file, so `include` and `exclude` must list their terms.
RunConfig parse_run_config(std::string_view json);

}  // namespace termcover
