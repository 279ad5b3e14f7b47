#pragma once

#include "config/fields.hpp"
#include "termcover/ranking/load.hpp"
#include "termcover/report/ranking_report.hpp"

namespace termcover {

/// All that a config of `termcover rank` holds.
struct RankConfig {
    RankingFiles files;
    RankingOptions options;
    RankingReportOptions report;
    std::filesystem::path out = "rank-results";
};

Fields fields_of(RankConfig& config);

}  // namespace termcover
