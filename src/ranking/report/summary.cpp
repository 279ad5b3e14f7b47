#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "ranking/report/wording.hpp"
#include "termcover/report/ranking_report.hpp"
#include "text/aligned.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

using TextTable = std::vector<std::vector<std::string>>;

std::string number_text(double value) {
    return std::isnan(value) ? "NA" : fmt::format("{:.{}f}", value, value < 10 ? 3 : 2);
}

std::string wrapped(std::string paragraph) {
    constexpr std::size_t width = 100;
    for (std::size_t start = 0; start + width < paragraph.size(); ++start) {
        const std::size_t space = paragraph.rfind(' ', start + width);
        if (space != std::string::npos && space > start) {
            paragraph[space] = '\n';
            start = space;
        }
    }
    return paragraph + '\n';
}

std::string describe_counts(const RankingResults& results) {
    std::size_t rows = 0;
    std::size_t items = 0;
    std::size_t positives = 0;
    for (const DatasetResult& dataset : results.datasets) {
        const ScoreResult& first = dataset.scores.front();
        rows += dataset.rows;
        items += first.items + (results.options.unscored == Unscored::drop ? first.unscored : 0);
        positives += first.ranks.size();
    }
    std::string text = fmt::format("Rows: {}. Items: {}. Positives: {}.", rows, items, positives);
    if (results.datasets.size() > 1) {
        text += fmt::format(" Data sets: {}; metrics are their means, and tier ratios are pooled.",
                            results.datasets.size());
    }
    text += '\n';
    for (std::size_t column = 0; column < results.columns.size(); ++column) {
        std::size_t unscored = 0;
        std::size_t unscored_positives = 0;
        for (const DatasetResult& dataset : results.datasets) {
            unscored += dataset.scores[column].unscored;
            unscored_positives += dataset.scores[column].unscored_positives;
        }
        if (unscored > 0) {
            text += fmt::format("Items with no {}: {}, with {} of the positives.\n",
                                results.columns[column].name, unscored, unscored_positives);
        }
    }
    return text;
}

/// One line for each reason why a metric is undefined.
std::string describe_undefined(const RankingResults& results) {
    std::map<std::string_view, std::set<std::string>> datasets;
    for (const DatasetResult& dataset : results.datasets) {
        for (const ScoreResult& score : dataset.scores) {
            for (const Metric& metric : score.metrics) {
                if (!metric.undefined.empty()) {
                    datasets[metric.undefined].insert(dataset.name);
                }
            }
        }
    }
    std::string text;
    for (const auto& [reason, names] : datasets) {
        text += fmt::format("Metrics are undefined in {}: {}.\n",
                            quoted_list({names.begin(), names.end()}, 5), reason);
    }
    return text;
}

}  // namespace

std::string summarise(const RankingResults& results) {
    const std::vector<std::size_t> shown = headline_metrics(results);
    const std::vector<double>& percentiles = results.options.tiers;
    TextTable table{{"score"}};
    for (const std::size_t metric : shown) {
        table[0].push_back(results.metric_names[metric]);
    }
    for (const double percentile : percentiles) {
        table[0].push_back(fmt::format("tier@{}", percentile));
    }
    for (std::size_t scorer = 0; scorer < results.scorers.size(); ++scorer) {
        TextTable rows{{results.scorers[scorer].name},
                       {fmt::format("  {:g}% from", 100 * results.options.confidence)},
                       {"  to"}};
        for (const std::size_t at : shown) {
            const Metric& metric = results.mean_metrics[scorer][at];
            rows[0].push_back(number_text(metric.value));
            rows[1].push_back(number_text(metric.low));
            rows[2].push_back(number_text(metric.high));
        }
        for (const Tier& tier : results.pooled_tiers) {
            if (tier.score == results.scorers[scorer].name) {
                rows[0].push_back(number_text(tier.ratio));
            }
        }
        table.insert(table.end(), rows.begin(), rows.begin() + (results.options.bootstrap > 0 ? 3 : 1));
    }
    std::string text = describe_counts(results) + describe_undefined(results) + '\n' +
                       aligned(table, "<" + std::string(table.front().size() - 1, '>'), "") + '\n';
    for (const std::string& sentence : describe_comparisons(results)) {
        text += wrapped(sentence) + '\n';
    }
    return text + wrapped(describe_conventions(results));
}

}  // namespace termcover
