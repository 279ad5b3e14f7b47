#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "termcover/core/monitor.hpp"
#include "termcover/ranking/results.hpp"

namespace termcover {

/// Rows that are ranked against each other. Each optional member is empty, or has an entry for every row.
struct Dataset {
    std::string name;
    std::vector<std::uint8_t> labels;         ///< 1 for a positive, 0 for a negative.
    std::vector<std::vector<double>> scores;  ///< By column, then row: `no_value` where there is none.
    SetList<char> ids;                        ///< Optional. Rows that share an id are one item.
    std::vector<std::uint32_t> clusters;      ///< Optional. Rows that share a number are resampled together.
    std::vector<std::uint32_t> queries;       ///< Optional. Positions in `query_names`.
    std::vector<std::string> query_names;
    /// Optional, to save memory: 1 for a row that has the id of the row before it, and no entry in `ids`.
    std::vector<std::uint8_t> repeats_id;
};

/// Metrics, tiers, combinations and ranks of every column in every data set. No result depends on the order
/// of the rows or on the thread count. It throws Stopped if the monitor asks.
RankingResults evaluate_rankings(std::vector<ScoreColumn> columns, std::vector<Dataset> datasets,
                                 const RankingOptions& options = {}, const Monitor& monitor = {});

/// The metrics of one score, by names such as "average_precision" and "ef@1".
std::map<std::string, Metric> ranking_metrics(std::vector<double> scores, std::vector<std::uint8_t> labels,
                                              Direction better, const RankingOptions& options = {});

/// Throws an InputError that names the first setting that cannot be used.
void validate(const std::vector<ScoreColumn>& columns, const RankingOptions& options);

}  // namespace termcover
