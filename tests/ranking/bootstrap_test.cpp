#include <gtest/gtest.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

#include "termcover/ranking/ranking.hpp"

namespace termcover {
namespace {

const std::vector<ScoreColumn> columns{{"a", Direction::high}, {"b", Direction::high}};
constexpr std::size_t roc_auc = 2;
const RankingOptions areas_only{.percents = {}, .alphas = {}, .combine = false, .bootstrap = 1000};

/// One item in ten is a positive. Scores have `levels` values; b is a with a little more noise.
Dataset make_screen(std::size_t items, std::size_t levels) {
    std::mt19937 random(11);
    Dataset dataset{"d", {}, {{}, {}}};
    for (std::size_t item = 0; item < items; ++item) {
        dataset.labels.push_back(item % 10 == 0 ? 1 : 0);
        const std::size_t lift = dataset.labels[item] * levels / 4;
        dataset.scores[0].push_back(random() % levels + lift);
        dataset.scores[1].push_back(dataset.scores[0][item] + random() % (levels / 4 + 1));
    }
    return dataset;
}

/// DeLong's standard error of ROC AUC, or of its difference between two columns, by weighting them.
double delong_error(const Dataset& dataset, double weight_a, double weight_b) {
    const auto wins = [&](const std::vector<double>& s, std::size_t i, std::size_t j) {
        return s[i] == s[j] ? 0.5 : static_cast<double>(s[i] > s[j]);
    };
    double variance = 0;
    for (const std::uint8_t label : {0, 1}) {
        const double own = std::count(dataset.labels.begin(), dataset.labels.end(), label);
        double sum = 0;
        double squares = 0;
        for (std::size_t i = 0; i < dataset.labels.size(); ++i) {
            double share = 0;
            for (std::size_t j = 0; j < dataset.labels.size() && dataset.labels[i] == label; ++j) {
                if (dataset.labels[j] != label) {
                    share +=
                        weight_a * wins(dataset.scores[0], i, j) + weight_b * wins(dataset.scores[1], i, j);
                }
            }
            share /= dataset.labels.size() - own;
            sum += share;
            squares += share * share;
        }
        variance += (squares - sum * sum / own) / (own - 1) / own;
    }
    return std::sqrt(variance);
}

double error_of(const Metric& metric) {
    return (metric.high - metric.low) / (2 * 1.96);
}

TEST(Bootstrap, IntervalsAgreeWithDeLong) {
    // Few levels give large kinds of items, which are drawn in another way than small ones.
    for (const std::size_t levels : {8, 10000}) {
        const Dataset dataset = make_screen(1000, levels);
        const DatasetResult result = evaluate_rankings(columns, {dataset}, areas_only).datasets[0];
        const Metric& auc = result.scores[0].metrics[roc_auc];
        EXPECT_NEAR(error_of(auc) / delong_error(dataset, 1, 0), 1, 0.1);
        EXPECT_NEAR((auc.low + auc.high) / 2, auc.value, error_of(auc) / 3);
        const Metric& gap = result.differences.at(0).metrics[roc_auc];
        EXPECT_EQ(gap.value, result.scores[1].metrics[roc_auc].value - auc.value);
        EXPECT_NEAR(error_of(gap) / delong_error(dataset, -1, 1), 1, 0.1);
    }
}

TEST(Bootstrap, CopiesInOneClusterAddNoCertainty) {
    const Dataset once = make_screen(300, 1000);
    Dataset copies{"d", {}, {{}, {}}};
    for (std::uint32_t row = 0; row < 4 * 300; ++row) {
        copies.labels.push_back(once.labels[row % 300]);
        copies.scores[0].push_back(once.scores[0][row % 300]);
        copies.scores[1].push_back(once.scores[1][row % 300]);
        copies.clusters.push_back(row % 300);
    }
    const auto error = [](const Dataset& dataset) {
        return error_of(evaluate_rankings(columns, {dataset}, areas_only).mean_metrics[0][roc_auc]);
    };
    EXPECT_NEAR(error(copies) / error(once), 1, 0.1);
    copies.clusters.clear();
    EXPECT_NEAR(error(copies) / error(once), 0.5, 0.07);
    copies.clusters.assign(copies.labels.size(), 3);
    EXPECT_TRUE(std::isnan(error(copies)));
}

std::vector<double> numbers_of(const RankingResults& results) {
    std::vector<double> numbers;
    for (const ScoreResult& score : results.datasets[0].scores) {
        for (const Metric& metric : score.metrics) {
            numbers.insert(numbers.end(), {metric.value, metric.low, metric.high});
        }
        for (const PositiveRank& rank : score.ranks) {
            numbers.insert(numbers.end(), {rank.score, rank.rank()});
        }
        numbers.push_back(score.among_negatives.mean);
    }
    return numbers;
}

TEST(Bootstrap, NothingDependsOnRowOrderNamesOrThreads) {
    const Dataset screen = make_screen(900, 40);
    std::vector<std::size_t> rows(900);
    std::iota(rows.begin(), rows.end(), 0);
    std::mt19937 random(1);
    const auto evaluate = [&](bool clustered, std::uint32_t renaming, int threads, std::size_t seed) {
        std::shuffle(rows.begin(), rows.end(), random);
        Dataset shuffled{"d", {}, {{}, {}}};
        for (const std::size_t row : rows) {
            shuffled.labels.push_back(screen.labels[row]);
            shuffled.scores[0].push_back(screen.scores[0][row] / 7);
            shuffled.scores[1].push_back(screen.scores[1][row] / 3);
            shuffled.ids.push_back(std::to_string(row % 300 ^ renaming));
            shuffled.clusters.resize(clustered ? shuffled.labels.size() : 0, row % 50 ^ renaming);
        }
        const RankingOptions options{.aggregate = Aggregate::mean, .bootstrap = 40, .seed = seed};
        return tbb::task_arena(threads).execute(
            [&] { return numbers_of(evaluate_rankings(columns, {shuffled}, options)); });
    };
    for (const bool clustered : {false, true}) {
        EXPECT_EQ(evaluate(clustered, 0, 1, 1), evaluate(clustered, 21, 2, 1));
        EXPECT_NE(evaluate(clustered, 0, 1, 1), evaluate(clustered, 0, 1, 2));
    }
}

}  // namespace
}  // namespace termcover
