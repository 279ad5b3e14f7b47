#include "termcover/ranking/ranking.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/distinct.hpp"
#include "ranking/combine.hpp"
#include "ranking/dataset.hpp"
#include "ranking/ranges.hpp"
#include "ranking/shared_items.hpp"
#include "ranking/tiers.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

void check_length(std::string_view key, std::size_t length, std::size_t most) {
    if (length > most) {
        throw InputError(fmt::format("{} takes at most {} values, but has {}", key, most, length));
    }
}

template <class Number>
void check_each(std::string_view key, const std::vector<Number>& values, Range range) {
    check_length(key, values.size(), ranking_ranges::most_values);
    for (Number value : values) {
        check_ranges({{key, &value, range}});
    }
}

RankingOptions tidied(RankingOptions options) {
    const auto tidy = [](auto& list) { list = distinct(std::move(list)); };
    options.powers.push_back(baseline_power);
    tidy(options.percents);
    tidy(options.counts);
    tidy(options.alphas);
    tidy(options.tiers);
    tidy(options.powers);
    return options;
}

}  // namespace

void validate(const std::vector<ScoreColumn>& columns, const RankingOptions& options) {
    check_each("percents", options.percents, ranking_ranges::percents);
    check_each("counts", options.counts, ranking_ranges::counts);
    check_each("alphas", options.alphas, ranking_ranges::alphas);
    check_each("tiers", options.tiers, ranking_ranges::tiers);
    check_each("powers", options.powers, ranking_ranges::powers);
    check_each("bootstrap", std::vector{options.bootstrap}, ranking_ranges::bootstrap);
    check_each("confidence", std::vector{options.confidence}, ranking_ranges::confidence);
    check_length("scores", columns.size(), ranking_ranges::most_scores);
    if (columns.empty()) {
        throw InputError("there is no score to evaluate: name at least one, as COLUMN:high or COLUMN:low")
            .advise("scores");
    }
    std::set<std::string> names{std::string(joint_tier_name)};
    for (const Scorer& scorer : list_scorers(columns, tidied(options))) {
        if (!names.insert(scorer.name).second) {
            throw InputError(fmt::format("two scores are called '{}': name each once", scorer.name));
        }
    }
}

RankingResults evaluate_rankings(std::vector<ScoreColumn> columns, std::vector<Dataset> datasets,
                                 const RankingOptions& options, const Monitor& monitor) {
    validate(columns, options);
    if (datasets.empty()) {
        throw InputError("there is no data set to evaluate");
    }
    const RankingOptions used = tidied(options);
    const std::vector<Dataset> gapped = items_with_gaps(datasets, columns, used);
    RankingResults results = evaluate_datasets(std::move(columns), std::move(datasets), used, monitor);
    if (!gapped.empty()) {
        compare_on_shared_items(gapped, results, {.should_stop = monitor.should_stop});
    }
    finish_comparisons(results.comparisons, results.pooled_tiers);
    return results;
}

std::map<std::string, Metric> ranking_metrics(std::vector<double> scores, std::vector<std::uint8_t> labels,
                                              Direction better, const RankingOptions& options) {
    std::vector<Dataset> datasets(1);
    datasets[0].labels = std::move(labels);
    datasets[0].scores.push_back(std::move(scores));
    const RankingResults results = evaluate_rankings({{"score", better}}, std::move(datasets), options);
    std::map<std::string, Metric> metrics;
    for (std::size_t metric = 0; metric < results.metric_names.size(); ++metric) {
        metrics[results.metric_names[metric]] = results.datasets[0].scores[0].metrics[metric];
    }
    return metrics;
}

}  // namespace termcover
