#include "termcover/quality/model.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "support/random_study.hpp"

namespace termcover {
namespace {

/// Ten entities. T0 = {0,1,2} has p = 1/120 and 17/24; T1 = {2,3} has p = 8/15 and 1/15; T2 has no hit.
Study small_study() {
    return testing::study_of(10, {{0, 1, 2}, {2, 3}, {8, 9}}, {{0, 1, 2}, {2, 3, 4}});
}

QualityModel model_of(const Study& study, QualityOptions options) {
    options.method = Method::published;
    return {study, enrich(study, {.min_size = 1}), options};
}

const double gain_0 = std::log(120) + 0.9 * std::log(24.0 / 17);
const double gain_1 = std::log(15) + 0.9 * std::log(15.0 / 8);

TEST(QualityModel, MatchesAHandComputedWeightedCover) {
    const QualityModel model = model_of(small_study(), {.epsilon = 1, .delta = 0.2});
    const Quality quality = model.evaluate(std::vector<WeightedTerm>{{TermIndex(1), 0.5}, {TermIndex(0), 1}});
    EXPECT_NEAR(quality.q_e, std::sqrt(0.5) * ((1 - gain_0) + 0.5 * (1 - gain_1)), 1e-13);
    // Sets of 2 and 4 in 12 entities meet with chance 1 - 28/66.
    EXPECT_NEAR(quality.q_r, 2 * 0.5 * std::log(66.0 / 38), 1e-13);
    EXPECT_DOUBLE_EQ(quality.q_u, 0.5 + 1);
    EXPECT_DOUBLE_EQ(quality.q_c, 1 + 1 + 0.5);
    EXPECT_NEAR(quality.q_sum, quality.q_e + quality.q_r + 0.15 + 0.0025, 1e-13);
}

TEST(QualityModel, BetaAppliesToGainsAndRedundancy) {
    const QualityModel model = model_of(small_study(), {.alpha = 0.5, .beta = 2, .delta = 0.2});
    EXPECT_NEAR(model.gain(TermIndex(0)), std::pow(std::log(120), 2) + 0.5 * std::pow(std::log(24.0 / 17), 2),
                1e-12);
    EXPECT_NEAR(model.redundancy(TermIndex(0), TermIndex(1)), std::pow(std::log(66.0 / 38), 2), 1e-13);
    EXPECT_EQ(model.redundancy(TermIndex(0), TermIndex(2)), 0);
}

TEST(QualityModel, TheAutomaticPriceIsCappedByChance) {
    EXPECT_NEAR(model_of(small_study(), {}).epsilon(), std::log(3) + (1.5 + 0.9 * 0.5), 1e-13);
    const Study mostly_null = testing::study_of(10, {{0, 1, 2}, {8, 9}}, {{0, 1, 2}});
    EXPECT_NEAR(model_of(mostly_null, {}).epsilon(), std::log(2), 1e-13);
    EXPECT_EQ(QualityModel(mostly_null, enrich(mostly_null)).epsilon(), 0);
}

TEST(QualityModel, NonHitsCountOnlyWithinTheBackground) {
    Study study = small_study();
    study.backgrounds.push_back(testing::entities_of({2, 3, 4, 9}));
    study.experiments[1].background = 0;
    EXPECT_EQ(model_of(study, {}).evaluate(std::vector<WeightedTerm>{{TermIndex(2)}}).q_c, 3);
}

TEST(QualityModel, AStudyOfScoresHasNoCoverageTerms) {
    Study study = testing::study_of(10, {{0, 1}}, {{}});
    study.from_scores = true;
    study.experiments[0].scores = {{TermIndex(0), -9}};
    const Quality quality =
        model_of(study, {.epsilon = 2}).evaluate(std::vector<WeightedTerm>{{TermIndex(0)}});
    EXPECT_EQ(quality.q_u, 0);
    EXPECT_EQ(quality.q_c, 0);
    EXPECT_NEAR(quality.q_sum, -7 * std::sqrt(0.5), 1e-13);
}

TEST(QualityModel, RelevancePrefersATermWhoseGenesWereSeen) {
    Study study = testing::study_of(4, {{0, 1, 2}, {3}}, {{0}});
    study.gene_count = 8;
    study.term_gene_count = {3, 4};
    const QualityModel model = model_of(study, {});
    EXPECT_NEAR(model.relevance()[0], std::sqrt(13.0 / 14), 1e-15);
    EXPECT_NEAR(model.relevance()[1], std::sqrt(0.5), 1e-15);
}

TEST(QualityModel, AWeightedCoverIsTheMeanOfItsThresholdCovers) {
    std::mt19937 random(5);
    for (unsigned seed = 0; seed < 10; ++seed) {
        const Study study = testing::random_study(seed, 12);
        const QualityModel model(study, enrich(study, {.min_size = 1}),
                                 {.method = seed % 2 == 0 ? Method::evidence : Method::published});
        std::vector<WeightedTerm> weighted;
        for (TermIndex term{0}; term < 12; ++term) {
            weighted.push_back({term, static_cast<double>(random() % 9) / 8});
        }
        Components mean;
        for (int step = 0; step < 8; ++step) {
            std::vector<WeightedTerm> whole;
            for (const WeightedTerm& entry : weighted) {
                if (entry.weight > (step + 0.5) / 8) {
                    whole.push_back({entry.term});
                }
            }
            const Quality part = model.evaluate(whole);
            mean = {mean.q_e + part.q_e / 8, mean.q_r + part.q_r / 8, mean.q_u + part.q_u / 8,
                    mean.q_c + part.q_c / 8};
        }
        const Quality quality = model.evaluate(weighted);
        EXPECT_NEAR(quality.q_e, mean.q_e, 1e-10);
        EXPECT_NEAR(quality.q_r, mean.q_r, 1e-10);
        EXPECT_NEAR(quality.q_u, mean.q_u, 1e-10);
        EXPECT_NEAR(quality.q_c, mean.q_c, 1e-10);
    }
}

}  // namespace
}  // namespace termcover
