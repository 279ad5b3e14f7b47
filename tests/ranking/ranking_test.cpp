#include "termcover/ranking/ranking.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <random>

#include "ranking/tiers.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const std::vector<ScoreColumn> one_score{{"a", Direction::high}};
const std::vector<ScoreColumn> two_scores{{"a", Direction::high}, {"b", Direction::low}};

SetList<char> ids_of(const std::vector<std::string>& names) {
    SetList<char> ids;
    for (const std::string& name : names) {
        ids.push_back(name);
    }
    return ids;
}

std::size_t position_of(const RankingResults& results, std::string_view metric) {
    return std::find(results.metric_names.begin(), results.metric_names.end(), metric) -
           results.metric_names.begin();
}

TEST(Items, RowsOfAnIdMergeAsAsked) {
    const Dataset poses{
        "d", {1, 0, 1, 1, 1}, {{-9, -5, -2, -1, no_value}}, ids_of({"x", "y", "x", "x", "x"})};
    const auto score_of_x = [&](Aggregate aggregate) {
        const auto results = evaluate_rankings({{"vina", Direction::low}}, {poses}, {.aggregate = aggregate});
        EXPECT_EQ(results.datasets[0].scores[0].items, 2);
        return results.datasets[0].scores[0].ranks.at(0).score;
    };
    EXPECT_EQ(score_of_x(Aggregate::best), -9);
    EXPECT_EQ(score_of_x(Aggregate::mean), -4);
    EXPECT_EQ(score_of_x(Aggregate::median), -2);
}

TEST(Items, IdsThatShareAHashStayApart) {
    // Among 300,000 ids, about ten pairs share a 32-bit hash.
    Dataset dataset{"d", std::vector<std::uint8_t>(600000), {std::vector<double>(600000)}};
    for (std::size_t row = 0; row < dataset.labels.size(); ++row) {
        dataset.ids.push_back(std::to_string(row % 300000));
    }
    EXPECT_EQ(evaluate_rankings(one_score, {dataset}).datasets[0].scores[0].items, 300000);
}

TEST(Items, RowsMayLeaveOutTheIdThatTheyRepeat) {
    // The rows of x are 0, 1 and 4.
    Dataset poses{"d", {1, 1, 0, 0, 1}, {{1, 2, 5, 7, 9}}, ids_of({"x", "y", "x"})};
    poses.repeats_id = {0, 1, 0, 1, 0};
    const ScoreResult score =
        evaluate_rankings(one_score, {poses}, {.aggregate = Aggregate::mean}).datasets[0].scores[0];
    EXPECT_EQ(score.items, 2);
    EXPECT_EQ(score.among_positives.mean, 4);
    EXPECT_EQ(score.among_negatives.mean, 6);

    poses.labels[3] = 1;
    EXPECT_THAT([&] { evaluate_rankings(one_score, {poses}); }, ThrowsMessage<InputError>(HasSubstr("'y'")));
    for (const std::vector<std::uint8_t>& wrong :
         {std::vector<std::uint8_t>{1, 0, 0, 1, 0}, {0, 1, 1, 1, 0}, {0, 0, 0}}) {
        poses.repeats_id = wrong;
        EXPECT_THAT([&] { evaluate_rankings(one_score, {poses}); },
                    ThrowsMessage<InputError>(HasSubstr("as long as")));
    }
}

TEST(Options, ListsHaveLimits) {
    RankingOptions options{.powers = std::vector<double>(200, 1)};
    validate(two_scores, options);
    options.powers.push_back(1);
    EXPECT_THAT([&] { validate(two_scores, options); }, ThrowsMessage<InputError>(HasSubstr("at most 200")));
    EXPECT_THAT([] { validate(std::vector<ScoreColumn>(1001), {}); },
                ThrowsMessage<InputError>(HasSubstr("at most 1000")));
}

TEST(Items, ConflictingLabelsNameTheId) {
    const Dataset poses{"d", {1, 0, 0}, {{1, 2, 3}}, ids_of({"x7", "y", "x7"})};
    EXPECT_THAT([&] { evaluate_rankings(one_score, {poses}); }, ThrowsMessage<InputError>(HasSubstr("'x7'")));
}

TEST(Items, FailuresTieForLastOrAreLeftOut) {
    const Dataset dataset{"d", {1, 0, 1, 0}, {{2, 1, no_value, no_value}}};
    for (const Unscored unscored : {Unscored::last, Unscored::drop}) {
        const RankingResults results = evaluate_rankings(one_score, {dataset}, {.unscored = unscored});
        const ScoreResult& score = results.datasets[0].scores[0];
        const bool last = unscored == Unscored::last;
        EXPECT_EQ(score.unscored, 2);
        EXPECT_EQ(score.unscored_positives, 1);
        EXPECT_EQ(score.items, last ? 4 : 2);
        EXPECT_EQ(score.metrics[position_of(results, "roc_auc")].value, last ? 2.5 / 4 : 1);
        EXPECT_THAT(score.ranks[1].rank(), ::testing::NanSensitiveDoubleEq(last ? 3.5 : no_value));
    }
}

TEST(Items, AnInfiniteScoreStaysInfiniteInAMean) {
    const Dataset poses{"d",
                        {1, 1, 1, 1, 1, 1, 1},
                        {{INFINITY, 1, 3, -INFINITY, 2, INFINITY, -INFINITY}},
                        ids_of({"x", "x", "x", "y", "y", "z", "z"})};
    const auto scores = [&](Aggregate aggregate) {
        const auto ranks =
            evaluate_rankings(one_score, {poses}, {.aggregate = aggregate}).datasets[0].scores[0].ranks;
        return std::vector{ranks.at(0).score, ranks.at(1).score, ranks.at(2).score};
    };
    EXPECT_THAT(scores(Aggregate::mean), ElementsAre(INFINITY, -INFINITY, ::testing::IsNan()));
    EXPECT_THAT(scores(Aggregate::median), ElementsAre(3, -INFINITY, ::testing::IsNan()));
}

TEST(Combining, AnInfiniteScoreCountsAsTheMostExtremeFiniteOne) {
    // The finite values of a have mean 2 and deviation 1.
    const Dataset dataset{"d", {1, 0, 0, 1}, {{INFINITY, 3, 1, -INFINITY}, {5, 5, 5, 5}}};
    const ScoreResult sum = evaluate_rankings(two_scores, {dataset}).datasets[0].scores[3];
    EXPECT_EQ(sum.ranks.at(0).score, 1);
    EXPECT_EQ(sum.ranks.at(1).score, -1);
}

TEST(Dropping, APairIsComparedAsIfOnlyItsSharedItemsWereGiven) {
    const std::vector<ScoreColumn> columns{
        {"a", Direction::high}, {"b", Direction::low}, {"c", Direction::high}};
    const RankingOptions options{.unscored = Unscored::drop, .bootstrap = 30};
    std::mt19937 random(8);
    Dataset all{"d", {}, {{}, {}, {}}};
    Dataset shared{"d", {}, {{}, {}}};
    for (int item = 0; item < 400; ++item) {
        all.labels.push_back(random() % 5 == 0);
        for (std::vector<double>& scores : all.scores) {
            scores.push_back(random() % 3 == 0 ? no_value : random() % 50 + 15.0 * all.labels.back());
        }
        if (!std::isnan(all.scores[1].back() + all.scores[2].back())) {
            shared.labels.push_back(all.labels.back());
            shared.scores[0].push_back(all.scores[1].back());
            shared.scores[1].push_back(all.scores[2].back());
        }
    }
    const RankingResults results = evaluate_rankings(columns, {all}, options);
    const RankingResults alone = evaluate_rankings({columns[1], columns[2]}, {shared}, options);

    ASSERT_EQ(results.mean_differences.size(), 8 * 7 / 2);
    const Difference& gap = results.mean_differences[2];
    EXPECT_EQ(std::pair(gap.scorer, gap.against), (std::pair<std::size_t, std::size_t>(2, 1)));
    const std::size_t auc = position_of(results, "roc_auc");
    EXPECT_EQ(gap.metrics[auc].value, alone.mean_metrics[1][auc].value - alone.mean_metrics[0][auc].value);
    EXPECT_LT(gap.metrics[auc].low, gap.metrics[auc].value);

    ASSERT_EQ(results.comparisons.size(), 2 * 8 * 7);  // The joint tiers are empty.
    const auto pair = std::ranges::find_if(
        results.comparisons, [](const auto& one) { return one.tier == 10 && one.against == 11; });
    EXPECT_EQ(pair->ratio, alone.pooled_tiers[8].ratio);
    EXPECT_EQ(pair->against_ratio, alone.pooled_tiers[9].ratio);
    EXPECT_EQ(pair->log_p,
              compare_tiers(std::span(alone.pooled_tiers).subspan(8, 2), options.test).at(0).log_p);
}

TEST(Monitoring, ReportsProgressAndStopsTheResamples) {
    const Dataset dataset{"d", {1, 0, 1, 0}, {{4, 3, 2, 1}}};
    std::vector<double> shares;
    evaluate_rankings(one_score, {dataset, dataset}, {},
                      {.progress = [&](auto, double done) { shares.push_back(done); }});
    EXPECT_THAT(shares, ElementsAre(0, 0.5, 1));
    std::atomic<int> asked = 0;
    EXPECT_THROW(evaluate_rankings(one_score, {dataset}, {.bootstrap = 100000},
                                   {.should_stop = [&] { return ++asked > 20; }}),
                 Stopped);
    EXPECT_LT(asked, 1000);
}

TEST(Tiers, HoldWhatReachesTheInterpolatedPercentile) {
    std::mt19937 random(5);
    for (int round = 0; round < 200; ++round) {
        Dataset dataset{"d", {}, {{}}};
        for (std::size_t item = random() % 40 + 1; item > 0; --item) {
            dataset.labels.push_back(random() % 2);
            dataset.scores[0].push_back(random() % 15);
        }
        const std::size_t percentile = random() % 101;
        std::vector<double> sorted = dataset.scores[0];
        std::sort(sorted.begin(), sorted.end());
        const std::size_t hundredths = percentile * (sorted.size() - 1);
        sorted.push_back(sorted.back());
        const double threshold =
            std::lerp(sorted[hundredths / 100], sorted[hundredths / 100 + 1], hundredths % 100 / 100.0);
        const Tier tier =
            evaluate_rankings(one_score, {dataset}, {.tiers = {1.0 * percentile}}).datasets[0].tiers.at(0);
        ASSERT_EQ(tier.items_in_tier,
                  std::count_if(sorted.begin(), sorted.end() - 1, [&](double s) { return s >= threshold; }));
    }
}

TEST(Tiers, GiveThePublishedPValues) {
    Tier tier{.positives_in_tier = 8, .items_in_tier = 109837, .positives = 28, .items = 2196736};
    test_tier(tier);
    EXPECT_DOUBLE_EQ(tier.ratio, (8.0 / 109837) / (28.0 / 2196736));
    EXPECT_NEAR(std::exp(tier.log_p), 4.916e-5, 5e-9);
    EXPECT_NEAR(std::exp(tier.log_p_against_all), 2.407430e-4, 5e-11);
    EXPECT_DOUBLE_EQ(tier.chi_square.least_expected, 28.0 * 109837 / 2196736);
}

TEST(Tiers, PoolsAndMeansSkipWhatIsUndefined) {
    const RankingResults results = evaluate_rankings(
        one_score,
        {{"x", {0, 0, 1}, {{1, 2, 3}}}, {"y", {0, 0, 0}, {{1, 2, 3}}}, {"z", {0, 1, 0}, {{1, 2, 3}}}},
        {.tiers = {90}});
    EXPECT_EQ(results.mean_metrics[0][position_of(results, "roc_auc")].value, 0.75);
    EXPECT_TRUE(std::isnan(results.datasets[1].tiers[0].ratio));
    EXPECT_DOUBLE_EQ(results.pooled_tiers.at(0).ratio, (1.0 / 2) / (2.0 / 6));
}

TEST(Tiers, ComparisonsCorrectOverThePairsOfOnePercentile) {
    std::vector<Tier> pooled;
    for (const std::size_t found : {0, 4, 4}) {
        pooled.push_back({.positives_in_tier = found, .items_in_tier = 4, .positives = 8, .items = 40});
        test_tier(pooled.back());
    }
    std::vector<TierComparison> exact = compare_tiers(pooled, TierTest::fisher);
    finish_comparisons(exact, pooled);
    ASSERT_EQ(exact.size(), 6);
    EXPECT_NEAR(std::exp(exact[0].log_p), 2.0 / 70, 1e-14);
    EXPECT_NEAR(std::exp(exact[0].log_fdr), 3.0 / 70, 1e-14);
    EXPECT_NEAR(std::exp(compare_tiers(pooled, TierTest::chi_square)[0].log_p), std::erfc(2), 1e-14);
}

TEST(Combining, FollowsTheFormulas) {
    // a has mean 5 and deviation 2. b, turned, has mean -10 and deviation 10.
    const Dataset dataset{
        "d", {0, 0, 0, 0, 0, 0, 0, 1}, {{2, 4, 4, 4, 5, 5, 7, 9}, {0, 0, 0, 20, 20, 20, 0, 20}}};
    const RankingResults results =
        evaluate_rankings(two_scores, {dataset}, {.tiers = {75}, .powers = {3, 2, 1}});
    std::vector<double> scores;
    for (const ScoreResult& score : results.datasets[0].scores) {
        scores.push_back(score.ranks.at(0).score);
    }
    EXPECT_THAT(scores, ElementsAre(9, 20, ::testing::DoubleEq(std::sqrt(2) - 1), 1, 3, 7, 2, -1));
    const Tier& joint = results.datasets[0].tiers.back();
    EXPECT_EQ(joint.score, "combined:joint");
    EXPECT_EQ(joint.items_in_tier, 1);
    EXPECT_EQ(joint.positives_in_tier, 0);
    EXPECT_EQ(results.datasets[0].scores[0].ranked_best, 1);
    EXPECT_EQ(results.datasets[0].scores[1].ranked_best, 0);
}

TEST(Combining, TakesDeclaredConstantAndMissingScores) {
    const std::vector<ScoreColumn> columns{
        {"z", Direction::high, true}, {"flat", Direction::high}, {"gaps", Direction::high}};
    const Dataset dataset{"d", {1, 0, 0}, {{7, 1, 0}, {0.1, 0.1, 0.1}, {no_value, 4, 8}}};
    const ScoreResult sum = evaluate_rankings(columns, {dataset}).datasets[0].scores[4];
    EXPECT_EQ(sum.ranks[0].score, 7 + 0 - 1);
    EXPECT_EQ(evaluate_rankings(columns, {dataset}, {.unscored = Unscored::drop}).datasets[0].scores[4].items,
              2);
}

TEST(Positives, AreRankedWithinTheirQuery) {
    const Dataset links{.labels = {0, 1, 0, 0, 1, 0},
                        .scores = {{9, 8, 1, 2, 3, 3}},
                        .queries = {0, 0, 0, 1, 1, 1},
                        .query_names = {"p", "q"}};
    const DatasetResult result = evaluate_rankings(one_score, {links}).datasets[0];
    EXPECT_THAT(result.positive_queries, ElementsAre("p", "q"));
    EXPECT_EQ(result.scores[0].ranks[0].rank(), 2);
    EXPECT_EQ(result.scores[0].ranks[1].rank(), 1.5);
    EXPECT_DOUBLE_EQ(result.scores[0].ranks[1].percentile(), 250.0 / 3);
    EXPECT_EQ(result.scores[0].among_negatives.mean, 3.75);
    EXPECT_THAT(result.scores[0].among_negatives.quartiles, ElementsAre(1.75, 2.5, 4.5));
}

TEST(Positives, RanksAndCurvesEqualCounting) {
    std::mt19937 random(2);
    Dataset dataset{"d", {}, {{}, {}}};
    for (int item = 0; item < 2500; ++item) {
        dataset.labels.push_back(random() % 2);
        dataset.scores[0].push_back(random() % 7);
        dataset.scores[1].push_back(static_cast<double>(random() % 3000) - 1500);
    }
    const std::vector<double>& b = dataset.scores[1];
    const ScoreResult score = evaluate_rankings(two_scores, {dataset}).datasets[0].scores[1];
    for (const PositiveRank& rank : score.ranks) {
        ASSERT_EQ(rank.ahead, std::count_if(b.begin(), b.end(), [&](double s) { return s < rank.score; }));
        ASSERT_EQ(rank.tied, std::count(b.begin(), b.end(), rank.score));
    }
    for (const CurvePoint& point : score.curve) {
        ASSERT_EQ(point.items,
                  std::count_if(b.begin(), b.end(), [&](double s) { return s <= point.threshold; }));
    }
    EXPECT_EQ(score.curve.back().items, 2500);
    EXPECT_EQ(score.curve.back().positives, score.ranks.size());
}

}  // namespace
}  // namespace termcover
