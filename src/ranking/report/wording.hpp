#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "termcover/ranking/results.hpp"

// What the tables, figures, page and summary all say in the same way.

namespace termcover {

/// Up to eight names between commas, or "none".
std::string some_names(std::vector<std::string> names);

/// The conventions in one word each, as a config has them.
struct Conventions {
    std::string_view rounding;
    std::string_view ties;
    std::string_view aggregate;
    std::string_view unscored;
};

Conventions conventions_of(const RankingResults& results);

/// Direction, rounding, ties, aggregation and failures, in sentences.
std::string describe_conventions(const RankingResults& results);

/// A function's name without "combined:", where it is clear that a function is meant.
std::string short_name(const RankingResults& results, std::size_t tier);

/// "beats", "equals" or "trails", by the pooled enrichment ratios.
std::string_view verdict(const TierComparison& comparison);

/// "the top 10%" for the tier at percentile 90.
std::string top_share(double percentile);

/// The counts of rows and failures, and where metrics are undefined.
std::vector<std::string> describe_items(const RankingResults& results);

std::size_t position_of(const RankingResults& results, std::string_view metric);

/// The positions of the metrics that are shown first: EF, average precision, ROC AUC and BEDROC.
std::vector<std::size_t> headline_metrics(const RankingResults& results);

}  // namespace termcover
