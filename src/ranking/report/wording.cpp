#include "ranking/report/wording.hpp"

#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "ranking/tiers.hpp"
#include "text/strings.hpp"

namespace termcover {
namespace {

std::vector<std::string> describe_counts(const RankingResults& results) {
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
    std::vector<std::string> sentences{text};
    for (std::size_t column = 0; column < results.columns.size(); ++column) {
        std::size_t unscored = 0;
        std::size_t unscored_positives = 0;
        for (const DatasetResult& dataset : results.datasets) {
            unscored += dataset.scores[column].unscored;
            unscored_positives += dataset.scores[column].unscored_positives;
        }
        if (unscored > 0) {
            sentences.push_back(fmt::format("Items with no {}: {}, with {} of the positives.",
                                            results.columns[column].name, unscored, unscored_positives));
        }
    }
    return sentences;
}

}  // namespace

std::string some_names(std::vector<std::string> names) {
    constexpr std::size_t most = 8;
    if (names.size() > most) {
        names[most - 1] = fmt::format("and {} more", names.size() - most + 1);
        names.resize(most);
    }
    return names.empty() ? "none" : absl::StrJoin(names, ", ");
}

Conventions conventions_of(const RankingResults& results) {
    static constexpr std::array aggregates{"best", "mean", "median"};
    const RankingOptions& options = results.options;
    return {
        .rounding = options.rounding == Rounding::up ? "up" : "down",
        .ties = "mean",
        .aggregate = results.merged_by_id ? aggregates[static_cast<std::size_t>(options.aggregate)] : "none",
        .unscored = options.unscored == Unscored::last ? "last" : "drop"};
}

std::string describe_conventions(const RankingResults& results) {
    std::string text;
    for (const Direction better : {Direction::high, Direction::low}) {
        std::vector<std::string> names;
        for (const ScoreColumn& column : results.columns) {
            if (column.better == better) {
                names.push_back(column.name);
            }
        }
        if (!names.empty()) {
            text += fmt::format("{} is better for {}. ", better == Direction::high ? "High" : "Low",
                                some_names(names));
        }
    }
    const Conventions used = conventions_of(results);
    return fmt::format(
        "{}Cutoffs are rounded {}. Ties give the mean over their orders, and enter a tier together. {} Items "
        "with no score {}.",
        text, used.rounding,
        results.merged_by_id
            ? fmt::format("The rows of an id are one item, with their {} score.", used.aggregate)
            : "Each row is one item.",
        results.options.unscored == Unscored::last ? "tie for last place" : "are left out");
}

std::string short_name(const RankingResults& results, std::size_t tier) {
    const std::string& name = results.pooled_tiers[tier].score;
    const bool is_column = tier % tiers_per_percentile(results) < results.columns.size();
    return is_column ? name : name.substr(name.find(':') + 1);
}

std::string_view verdict(const TierComparison& comparison) {
    if (comparison.ratio == comparison.against_ratio) {
        return "equals";
    }
    return comparison.ratio > comparison.against_ratio ? "beats" : "trails";
}

std::string top_share(double percentile) {
    return fmt::format("the top {:g}%", 100 - percentile);
}

std::vector<std::string> describe_items(const RankingResults& results) {
    std::vector<std::string> sentences = describe_counts(results);
    std::map<std::string_view, std::set<std::string>> undefined_in;
    for (const DatasetResult& dataset : results.datasets) {
        for (const ScoreResult& score : dataset.scores) {
            for (const Metric& metric : score.metrics) {
                if (!metric.undefined.empty()) {
                    undefined_in[metric.undefined].insert(dataset.name);
                }
            }
        }
    }
    for (const auto& [reason, names] : undefined_in) {
        const bool left_out = results.datasets.size() > 1 && reason != undefined::empty_cutoff;
        sentences.push_back(fmt::format("Metrics are undefined in {}: {}.{}",
                                        quoted_list({names.begin(), names.end()}, 5), reason,
                                        left_out ? " Such a data set is in no mean or pool." : ""));
    }
    return sentences;
}

std::size_t position_of(const RankingResults& results, std::string_view metric) {
    return std::ranges::find(results.metric_names, metric) - results.metric_names.begin();
}

std::vector<std::size_t> headline_metrics(const RankingResults& results) {
    std::vector<std::size_t> positions;
    for (std::size_t metric = 0; metric < results.metric_names.size(); ++metric) {
        const std::string& name = results.metric_names[metric];
        if (name.starts_with("ef@") || name.starts_with("bedroc@") || name == "average_precision" ||
            name == "roc_auc") {
            positions.push_back(metric);
        }
    }
    return positions;
}

}  // namespace termcover
