#pragma once

#include <string_view>
#include <vector>

#include "termcover/ranking/results.hpp"

namespace termcover {

/// The results of one data set, or of all together, in the one shape that tables and figures go through.
struct Group {
    std::string_view metrics_name;                    ///< "(mean)" for all together.
    std::string_view tiers_name;                      ///< "(pooled)" for all together.
    std::vector<const std::vector<Metric>*> metrics;  ///< By scorer.
    const std::vector<Difference>* differences;
    const std::vector<Tier>* tiers;
    const DatasetResult* dataset;  ///< Null for all together.
};

/// Each data set and then, if there are several, all together.
inline std::vector<Group> groups_of(const RankingResults& results) {
    std::vector<Group> groups;
    for (const DatasetResult& dataset : results.datasets) {
        groups.push_back({dataset.name, dataset.name, {}, &dataset.differences, &dataset.tiers, &dataset});
        for (const ScoreResult& score : dataset.scores) {
            groups.back().metrics.push_back(&score.metrics);
        }
    }
    if (results.datasets.size() > 1) {
        groups.push_back(
            {"(mean)", "(pooled)", {}, &results.mean_differences, &results.pooled_tiers, nullptr});
        for (const std::vector<Metric>& metrics : results.mean_metrics) {
            groups.back().metrics.push_back(&metrics);
        }
    }
    return groups;
}

}  // namespace termcover
