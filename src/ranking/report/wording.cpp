#include "ranking/report/wording.hpp"

#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace termcover {
namespace {

std::string listed(std::vector<std::string> names) {
    constexpr std::size_t most = 8;
    if (names.size() > most) {
        names[most - 1] = fmt::format("and {} more", names.size() - most + 1);
        names.resize(most);
    }
    return names.empty() ? "none" : absl::StrJoin(names, ", ");
}

/// `tiers` are those of one percentile, by scorer.
std::string describe_percentile(const RankingResults& results, std::span<const Tier> tiers) {
    const auto is_baseline = [](const Scorer& scorer) { return scorer.power == baseline_power; };
    const Tier& baseline = tiers[std::find_if(results.scorers.begin(), results.scorers.end(), is_baseline) -
                                 results.scorers.begin()];
    const auto name = [&](const Tier& tier) {
        return short_name(results, &tier - results.pooled_tiers.data());
    };
    const auto singles = tiers.first(results.columns.size());
    std::vector<std::string> reach_baseline;
    std::vector<std::string> reach_singles;
    for (const Tier& function : tiers.subspan(singles.size())) {
        const auto reaches = [&](const Tier& other) { return function.ratio >= other.ratio; };
        if (&function != &baseline && reaches(baseline)) {
            reach_baseline.push_back(name(function));
        }
        if (std::all_of(singles.begin(), singles.end(), reaches)) {
            reach_singles.push_back(name(function));
        }
    }
    std::size_t pairs = 0;
    std::size_t significant = 0;
    for (const TierComparison& pair : results.comparisons) {
        if (pair.tier < pair.against && results.pooled_tiers[pair.tier].percentile == baseline.percentile) {
            ++pairs;
            significant += pair.log_fdr <= std::log(0.05) ? 1 : 0;
        }
    }
    return fmt::format(
        "At percentile {}, the functions whose enrichment ratio equals or beats that of the baseline ({}) "
        "are: "
        "{}. Those that equal or beat every single score are: {}. Of {} pairs, {} differ at an FDR of 0.05.",
        baseline.percentile, name(baseline), listed(reach_baseline), listed(reach_singles), pairs,
        significant);
}

}  // namespace

Conventions conventions_of(const RankingResults& results) {
    static constexpr std::array aggregates{"best", "mean", "median"};
    const RankingOptions& options = results.options;
    return {
        .rounding = options.rounding == Rounding::up ? "up" : "down",
        .ties = "mean",
        .aggregate = results.merged_by_id ? aggregates[static_cast<std::size_t>(options.aggregate)] : "none",
        .unscored = options.unscored == Unscored::last ? "last" : "drop"};
}

std::string_view better_end(const RankingResults& results, std::string_view score) {
    const auto is_low = [&](const ScoreColumn& column) {
        return column.name == score && column.better == Direction::low;
    };
    return std::any_of(results.columns.begin(), results.columns.end(), is_low) ? "low" : "high";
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
                                listed(names));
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

std::vector<Group> groups_of(const RankingResults& results) {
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

std::string short_name(const RankingResults& results, std::size_t tier) {
    const std::string& name = results.pooled_tiers[tier].score;
    const auto is_named = [&](const ScoreColumn& column) { return column.name == name; };
    return std::any_of(results.columns.begin(), results.columns.end(), is_named)
               ? name
               : name.substr(name.find(':') + 1);
}

std::string_view verdict(const RankingResults& results, const TierComparison& comparison) {
    const double ratio = results.pooled_tiers[comparison.tier].ratio;
    const double other = results.pooled_tiers[comparison.against].ratio;
    if (ratio == other) {
        return "equals";
    }
    return ratio > other ? "beats" : "trails";
}

std::vector<std::string> describe_comparisons(const RankingResults& results) {
    std::vector<std::string> sentences;
    const std::size_t width = results.scorers.size() + 1;  // With the joint tier.
    if (results.scorers.size() > results.columns.size() && !results.comparisons.empty()) {
        for (std::size_t first = 0; first < results.pooled_tiers.size(); first += width) {
            sentences.push_back(
                describe_percentile(results, std::span(results.pooled_tiers).subspan(first, width)));
        }
    }
    return sentences;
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
