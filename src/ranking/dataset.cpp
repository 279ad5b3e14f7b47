#include "ranking/dataset.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <cmath>
#include <numeric>

#include "core/in_parallel.hpp"
#include "core/stage_progress.hpp"
#include "ranking/combine.hpp"
#include "ranking/intervals.hpp"
#include "ranking/items.hpp"
#include "ranking/metrics.hpp"
#include "ranking/positives.hpp"
#include "ranking/sorting.hpp"
#include "ranking/tiers.hpp"

namespace termcover {
namespace {

/// What is worked out for one scorer in one data set.
struct Evaluation {
    ScoreResult result;
    std::vector<Tier> tiers;  ///< By percentile.
    Slots slots;
};

/// Undoes the turning of a score, for the results.
double turned_back(double score, Direction better) {
    if (score == no_score || std::isnan(score)) {
        return no_value;
    }
    if (!std::isnormal(score)) {
        return 0;  // A subnormal number only stands for the order of a score that no double can hold.
    }
    const double shown = std::abs(score) == infinite_score ? std::copysign(INFINITY, score) : score;
    return better == Direction::high ? shown : -shown;
}

ScoreSpread spread_of(std::span<const double> descending, Direction better) {
    const std::span<const double> scores = finite_part(descending);
    if (scores.empty()) {
        return {};
    }
    const auto mean =
        static_cast<double>(std::accumulate(scores.begin(), scores.end(), 0.0L) / scores.size());
    const auto quartile = [&](double share) {
        return turned_back(quantile(scores, better == Direction::high ? 1 - share : share), better);
    };
    return {turned_back(mean, better), {quartile(0.25), quartile(0.5), quartile(0.75)}};
}

Evaluation evaluate_scorer(const Dataset& items, const Positives& positives, std::span<const double> scores,
                           const SortedScores& sorted, const RankingResults& plan, std::size_t scorer) {
    const RankingOptions& options = plan.options;
    const Direction better = direction_of(plan, scorer);
    const Staircase staircase = make_staircase(sorted);
    Evaluation evaluation{{.items = staircase.items, .positives = staircase.positives}};
    ScoreResult& result = evaluation.result;
    tbb::parallel_invoke([&] { result.ranks = positives.rank(scores, sorted, staircase, options.unscored); },
                         [&] {
                             result.metrics = compute_metrics(staircase, options);
                             result.curve = trace_curve(staircase, sorted);
                             result.among_positives = spread_of(sorted.positives, better);
                             result.among_negatives = spread_of(sorted.negatives, better);
                         });
    result.unscored_positives = result.ranks.size() - scored_part(sorted.positives).size();
    result.unscored =
        items.labels.size() - scored_part(sorted.positives).size() - scored_part(sorted.negatives).size();
    for (PositiveRank& rank : result.ranks) {
        rank.score = turned_back(rank.score, better);
    }
    for (CurvePoint& point : result.curve) {
        point.threshold = turned_back(point.threshold, better);
    }
    for (const double percentile : options.tiers) {
        evaluation.tiers.push_back(count_tier(sorted, percentile, plan.scorers[scorer].name));
    }
    if (options.bootstrap > 0) {
        evaluation.slots = assign_slots(scores, sorted, options.unscored);
    }
    return evaluation;
}

std::vector<Tier> collect_tiers(const Dataset& items, std::span<const Evaluation> evaluations,
                                const RankingResults& plan) {
    std::vector<Tier> all;
    for (std::size_t percentile = 0; percentile < plan.options.tiers.size(); ++percentile) {
        std::vector<Tier> tiers;
        for (const Evaluation& evaluation : evaluations) {
            tiers.push_back(evaluation.tiers[percentile]);
        }
        if (plan.has_functions()) {
            tiers.push_back(
                count_joint_tier(items, std::span(tiers).first(plan.columns.size()), plan.options.unscored));
        }
        for (std::size_t scorer = 0; scorer < tiers.size(); ++scorer) {
            tiers[scorer].threshold = turned_back(tiers[scorer].threshold, direction_of(plan, scorer));
            test_tier(tiers[scorer]);
        }
        all.insert(all.end(), tiers.begin(), tiers.end());
    }
    return all;
}

/// The metrics are returned, since their intervals are still to come. `plan` gives the columns, options and
/// scorers; `position` picks the data set's random numbers.
Estimates evaluate_dataset(Dataset dataset, const RankingResults& plan, std::size_t position,
                           const Monitor& monitor, DatasetResult& result) {
    const RankingOptions& options = plan.options;
    result.name = dataset.name;
    result.rows = dataset.labels.size();
    rows_to_items(dataset, plan.columns, options.aggregate);
    const Positives positives(dataset);
    positives.name(result);

    const std::size_t columns = plan.columns.size();
    std::vector<Evaluation> evaluations(plan.scorers.size());
    std::vector<Standardiser> standardisers(columns);
    tbb::parallel_for(std::size_t{0}, columns, [&](std::size_t column) {
        const std::vector<double>& scores = dataset.scores[column];
        monitor.throw_if_stopped();
        const SortedScores sorted = sort_scores(scores, dataset.labels, options.unscored);
        evaluations[column] = evaluate_scorer(dataset, positives, scores, sorted, plan, column);
        if (plan.has_functions()) {
            standardisers[column] = make_standardiser(sorted, plan.columns[column].standardised);
        }
    });
    tbb::parallel_for(columns, plan.scorers.size(), [&](std::size_t function) {
        const std::vector<double> scores =
            combine_scores(plan.scorers[function], dataset.scores, standardisers, options.unscored);
        monitor.throw_if_stopped();
        const SortedScores sorted = sort_scores(scores, dataset.labels, options.unscored);
        evaluations[function] = evaluate_scorer(dataset, positives, scores, sorted, plan, function);
    });
    result.tiers = collect_tiers(dataset, evaluations, plan);

    Estimates estimates;
    std::vector<Slots> slots;
    for (Evaluation& evaluation : evaluations) {
        estimates.metrics.push_back(evaluation.result.metrics);
        result.scores.push_back(std::move(evaluation.result));
        slots.push_back(std::move(evaluation.slots));
    }
    count_ranked_best(result.scores);
    if (options.bootstrap > 0) {
        estimates.resamples = resample(dataset, slots, options, position, monitor);
    }
    return estimates;
}

}  // namespace

RankingResults evaluate_datasets(std::vector<ScoreColumn> columns, std::vector<Dataset> datasets,
                                 const RankingOptions& options, const Monitor& monitor) {
    RankingResults results{.columns = std::move(columns), .options = options};
    results.scorers = list_scorers(results.columns, results.options);
    results.metric_names = metric_names(results.options);
    for (const Dataset& dataset : datasets) {
        results.merged_by_id |= dataset.ids.size() > 0;
        results.clustered |= !dataset.clusters.empty();
        results.within_queries |= !dataset.queries.empty();
    }

    results.datasets.resize(datasets.size());
    const auto evaluate = [&](std::size_t position, std::size_t) {
        DatasetResult& result = results.datasets[position];
        Estimates estimates =
            evaluate_dataset(std::move(datasets[position]), results, position, monitor, result);
        result.differences = add_intervals(estimates, options.confidence);
        for (std::size_t scorer = 0; scorer < result.scores.size(); ++scorer) {
            result.scores[scorer].metrics = estimates.metrics[scorer];
        }
        return estimates;
    };
    MeanEstimates sums;
    StageProgress progress(monitor, "ranking", datasets.size());
    in_batches(datasets.size(), 1, evaluate, [&](const Estimates& estimates) {
        sums.add(estimates);
        progress.advance();
    });

    Estimates mean = sums.take();
    results.mean_differences = add_intervals(mean, options.confidence);
    results.mean_metrics = std::move(mean.metrics);
    results.pooled_tiers = pool_tiers(results.datasets);
    results.comparisons = compare_tiers(results.pooled_tiers, options.test);
    return results;
}

}  // namespace termcover
