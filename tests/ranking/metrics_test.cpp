#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <set>

#include "termcover/core/error.hpp"
#include "termcover/ranking/ranking.hpp"

namespace termcover {
namespace {

using Labels = std::vector<std::uint8_t>;
using Metrics = std::map<std::string, Metric>;

Metrics metrics_of_ranks(std::size_t items, const std::vector<std::size_t>& ranks,
                         const RankingOptions& options = {}) {
    std::vector<double> scores(items);
    std::iota(scores.begin(), scores.end(), 1);
    Labels labels(items);
    for (const std::size_t rank : ranks) {
        labels[rank - 1] = 1;
    }
    return ranking_metrics(scores, labels, Direction::low, options);
}

/// The textbook formulas, for labels in ranked order with no ties.
std::map<std::string, double> textbook(const Labels& ranked, std::size_t k, double alpha) {
    const auto n = static_cast<double>(ranked.size());
    const double a = std::accumulate(ranked.begin(), ranked.end(), 0.0);
    double sum = 0;
    double pairs = 0;
    for (std::size_t rank = 1; rank <= ranked.size(); ++rank) {
        sum += ranked[rank - 1] * std::exp(-alpha * rank / n);
        pairs += ranked[rank - 1] * std::count(ranked.begin() + rank, ranked.end(), 0);
    }
    const double share = a / n;
    const double rie = sum / (share * (1 - std::exp(-alpha)) / (std::exp(alpha / n) - 1));
    const double bedroc =
        rie * share * std::sinh(alpha / 2) / (std::cosh(alpha / 2) - std::cosh(alpha / 2 - alpha * share)) +
        1 / (1 - std::exp(alpha * (1 - share)));
    const double found = std::accumulate(ranked.begin(), ranked.begin() + k, 0.0);
    const std::string top = "@top" + std::to_string(k);
    return {{"precision" + top, found / k},
            {"recall" + top, found / a},
            {"ef" + top, found / k / share},
            {"roc_auc", pairs / a / (n - a)},
            {"rie@5", rie},
            {"bedroc@5", bedroc}};
}

TEST(Metrics, GiveTheWorkedExample) {
    const Metrics metrics = metrics_of_ranks(
        1000, {1, 2, 5, 10, 20, 40, 80, 120, 160, 220, 300, 380, 460, 540, 620, 700, 780, 860, 940, 1000});
    EXPECT_DOUBLE_EQ(metrics.at("precision@1").value, 0.4);
    EXPECT_DOUBLE_EQ(metrics.at("recall@1").value, 0.2);
    EXPECT_DOUBLE_EQ(metrics.at("ef@1").value, 20);
    EXPECT_NEAR(metrics.at("average_precision").value, 0.195415, 5e-7);
    EXPECT_NEAR(metrics.at("pr_auc_trapezoid").value, 0.188547, 5e-7);
    EXPECT_NEAR(metrics.at("roc_auc").value, 0.641429, 5e-7);
    EXPECT_NEAR(metrics.at("bedroc@20").value, 0.314526, 5e-7);
}

TEST(Metrics, RoundCutoffsInExactArithmetic) {
    // As doubles, 0.07 × 100 is above 7, and 0.29 × 100 is below 29.
    const Metrics up = metrics_of_ranks(100, {8}, {.percents = {7, 7.5}});
    EXPECT_EQ(up.at("ef@7").cutoff, 7);
    EXPECT_EQ(up.at("recall@7").value, 0);
    EXPECT_EQ(up.at("recall@7.5").value, 1);
    const Metrics down = metrics_of_ranks(100, {8}, {.percents = {29, 7.5, 0.5}, .rounding = Rounding::down});
    EXPECT_EQ(down.at("ef@29").cutoff, 29);
    EXPECT_EQ(down.at("ef@7.5").cutoff, 7);
    EXPECT_THAT(down.at("ef@0.5").undefined, ::testing::HasSubstr("no item"));
}

TEST(Metrics, TakeCutoffsUnsortedAndRepeated) {
    const RankingResults results =
        evaluate_rankings({{"s", Direction::high}}, {{"d", {1, 0, 1, 0}, {{4, 3, 2, 1}}}},
                          {.percents = {75, 25, 75, 50}, .alphas = {}});
    EXPECT_THAT(results.options.percents, ::testing::ElementsAre(25, 50, 75));
    ASSERT_EQ(results.metric_names.size(), 12);
    EXPECT_EQ(results.metric_names[3], "precision@50");
    const std::vector<Metric>& metrics = results.datasets[0].scores[0].metrics;
    EXPECT_EQ(metrics[0].value, 1);
    EXPECT_EQ(metrics[3].value, 0.5);
    EXPECT_DOUBLE_EQ(metrics[6].value, 2.0 / 3);
}

TEST(Metrics, ACutoffOfEverythingFindsEverything) {
    const Metrics metrics = metrics_of_ranks(50, {3, 50}, {.percents = {100}, .counts = {80}});
    for (const std::string cutoff : {"@100", "@top80"}) {
        EXPECT_EQ(metrics.at("recall" + cutoff).value, 1);
        EXPECT_EQ(metrics.at("precision" + cutoff).value, 0.04);
        EXPECT_EQ(metrics.at("ef" + cutoff).value, 1);
    }
}

TEST(Metrics, ConstantScoresAreChance) {
    const Metrics metrics = ranking_metrics(std::vector(8, 2.5), {1, 0, 0, 1, 0, 0, 1, 0}, Direction::high);
    EXPECT_EQ(metrics.at("average_precision").value, 3.0 / 8);
    EXPECT_EQ(metrics.at("pr_auc_trapezoid").value, (1 + 3.0 / 8) / 2);
    EXPECT_EQ(metrics.at("roc_auc").value, 0.5);
    EXPECT_DOUBLE_EQ(metrics.at("ef@10").value, 1);
    EXPECT_DOUBLE_EQ(metrics.at("rie@20").value, 1);
}

TEST(Metrics, TieMeansAndBoundsEqualEnumeration) {
    std::mt19937 random(7);
    for (int round = 0; round < 25; ++round) {
        std::vector<double> scores(6);
        std::generate(scores.begin(), scores.end(), [&] { return random() % 3; });
        Labels labels{1, 1, static_cast<std::uint8_t>(round % 2), 0, 0, 0};
        const std::size_t k = 1 + random() % 6;
        std::map<std::string, std::vector<double>> values;
        std::vector<std::size_t> order{0, 1, 2, 3, 4, 5};
        do {
            if (std::is_sorted(order.begin(), order.end(),
                               [&](auto a, auto b) { return scores[a] > scores[b]; })) {
                Labels ranked(order.size());
                std::transform(order.begin(), order.end(), ranked.begin(),
                               [&](auto at) { return labels[at]; });
                for (const auto& [name, value] : textbook(ranked, k, 5)) {
                    values[name].push_back(value);
                }
            }
        } while (std::next_permutation(order.begin(), order.end()));

        const Metrics metrics =
            ranking_metrics(scores, labels, Direction::high, {.counts = {k}, .alphas = {5}});
        for (const auto& [name, all] : values) {
            EXPECT_NEAR(metrics.at(name).value, std::reduce(all.begin(), all.end()) / all.size(), 1e-12)
                << name;
            EXPECT_NEAR(metrics.at(name).best, *std::max_element(all.begin(), all.end()), 1e-12) << name;
            EXPECT_NEAR(metrics.at(name).worst, *std::min_element(all.begin(), all.end()), 1e-12) << name;
        }
    }
}

TEST(Metrics, AreasEqualASweepOverThresholdsWithFailures) {
    std::mt19937 random(3);
    std::vector<double> scores;
    std::vector<double> failures_last;
    Labels labels;
    for (int item = 0; item < 2000; ++item) {
        labels.push_back(random() % 4 == 0 ? 1 : 0);
        scores.push_back(random() % 10 == 0 ? no_value
                                            : static_cast<double>(random() % 90) - 50 + 9 * labels[item]);
        failures_last.push_back(std::isnan(scores[item]) ? -1000 : scores[item]);
    }
    const double positives = std::count(labels.begin(), labels.end(), 1);
    double average = 0;
    double trapezoid = 0;
    double recall = 0;
    double precision = 1;
    for (const double threshold :
         std::set<double, std::greater<>>(failures_last.begin(), failures_last.end())) {
        double taken = 0;
        double found = 0;
        for (std::size_t item = 0; item < labels.size(); ++item) {
            taken += failures_last[item] >= threshold ? 1 : 0;
            found += failures_last[item] >= threshold ? labels[item] : 0;
        }
        average += (found / positives - recall) * found / taken;
        trapezoid += (found / positives - recall) * (precision + found / taken) / 2;
        recall = found / positives;
        precision = found / taken;
    }
    const Metrics metrics = ranking_metrics(scores, labels, Direction::high);
    EXPECT_NEAR(metrics.at("average_precision").value, average, 1e-12);
    EXPECT_NEAR(metrics.at("pr_auc_trapezoid").value, trapezoid, 1e-12);
}

TEST(Metrics, BedrocSpansZeroToOneAtAnyAlpha) {
    const RankingOptions options{.alphas = {0.001, 800, 50000}};
    for (const std::string name : {"bedroc@0.001", "bedroc@800", "bedroc@50000"}) {
        EXPECT_NEAR(metrics_of_ranks(1000, {1, 2, 3}, options).at(name).value, 1, 1e-9);
        EXPECT_NEAR(metrics_of_ranks(1000, {998, 999, 1000}, options).at(name).value, 0, 1e-9);
    }
    // One positive at rank 2 has e^(-α/N) of the weight that it would have at rank 1.
    EXPECT_NEAR(metrics_of_ranks(1000, {2}, options).at("bedroc@800").value, std::exp(-0.8), 1e-12);
}

TEST(Metrics, AreUndefinedWithOneClass) {
    EXPECT_EQ(metrics_of_ranks(3, {}).at("roc_auc").undefined, "no positives");
    EXPECT_EQ(metrics_of_ranks(2, {1, 2}).at("ef@1").undefined, "no negatives");
    EXPECT_TRUE(std::isnan(metrics_of_ranks(0, {}, {.bootstrap = 5}).at("average_precision").value));
}

TEST(Metrics, RefuseWhatTheyCannotUse) {
    EXPECT_THROW(metrics_of_ranks(3, {1}, {.percents = {0}}), InputError);
    EXPECT_THROW(metrics_of_ranks(3, {1}, {.percents = {101}}), InputError);
    EXPECT_THROW(metrics_of_ranks(3, {1}, {.alphas = {no_value}}), InputError);
    EXPECT_THROW(ranking_metrics({1, 2}, {1}, Direction::high), InputError);
    EXPECT_THROW(ranking_metrics({1, 2}, {1, 2}, Direction::high), InputError);
}

}  // namespace
}  // namespace termcover
