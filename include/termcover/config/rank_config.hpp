#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>

#include "termcover/ranking/load.hpp"
#include "termcover/ranking/ranking_result.hpp"

namespace termcover {

/// All that a config of `rank` says. docs/ranking.md describes the keys.
struct RankConfig {
    RankingFiles files;
    RankingOptions options;
    RankingReportOptions report;
    std::filesystem::path out;           ///< The folder for the results. With none, nothing is written.
    std::optional<std::size_t> threads;  ///< By default, the CPUs that the process was given.

    std::filesystem::path folder;  ///< The result records its inputs' paths relative to this.
};

/// From the text of a config.
RankConfig parse_rank_config(std::string_view json);

}  // namespace termcover
