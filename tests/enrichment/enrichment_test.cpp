#include "termcover/enrichment/enrichment.hpp"

#include <gmock/gmock.h>

#include <boost/math/distributions/hypergeometric.hpp>
#include <cmath>
#include <numeric>

#include "support/random_study.hpp"

namespace termcover {
namespace {

using ::testing::ElementsAre;
using testing::study_of;

constexpr ExperimentIndex first{0};

TEST(Enrichment, TestsOnlyTermsWithinTheSizeLimits) {
    const Study study = study_of(10, {{0}, {0, 1}, {0, 1, 2}, {0, 1, 2, 3}}, {{0, 1}});
    EXPECT_THAT(enrich(study, {.min_size = 2, .max_size = 3}).tested, ElementsAre(1, 2));
}

TEST(Enrichment, TermsWithNoHitCountInTheFdr) {
    const Enrichment result =
        enrich(study_of(8, {{0, 1, 2}, {4, 5}, {6, 7}}, {{0, 1, 2, 3}}), {.min_size = 1});
    EXPECT_NEAR(std::exp(result.test(TermIndex(0), first).log_p), 1.0 / 14, 1e-15);
    EXPECT_NEAR(std::exp(result.test(TermIndex(0), first).log_fdr), 3.0 / 14, 1e-15);
}

TEST(Enrichment, SignificanceNeedsBothTheHitsAndTheFdr) {
    const Study study = study_of(1000, {{0}, {1, 2}, {3, 500, 501, 502}}, {{0, 1, 2, 3}});
    EXPECT_THAT(enrich(study, {.min_size = 1}).significant, ElementsAre(false, true, false));
    EXPECT_THAT(enrich(study, {.min_size = 1, .min_hits = 1, .max_fdr = 0.01}).significant,
                ElementsAre(true, true, false));
}

TEST(Enrichment, EveryTestAgreesWithBoostWithinItsBackground) {
    Study study = testing::random_study(3, 30);
    std::vector<EntityIndex> background = study.experiments[1].hits;
    for (EntityIndex entity{0}; entity < study.entities.size(); entity = EntityIndex(entity + 3)) {
        background.push_back(entity);
    }
    const std::set<std::size_t> in_background(background.begin(), background.end());
    study.backgrounds.push_back(testing::entities_of(in_background));
    study.experiments[1].background = 0;

    const Enrichment result = enrich(study, {.min_size = 1});
    for (ExperimentIndex j{0}; j < 3; ++j) {
        const std::set<std::size_t> hits(study.experiments[j].hits.begin(), study.experiments[j].hits.end());
        for (const TermIndex term : result.tested) {
            unsigned size = 0;
            unsigned overlap = 0;
            for (const EntityIndex entity : study.term_entities[term]) {
                size += j != 1 ? 1 : in_background.count(entity);
                overlap += hits.count(entity);
            }
            const boost::math::hypergeometric chance(size, hits.size(), study.background_size(j));
            EXPECT_EQ(result.test(term, j).term_size, size);
            EXPECT_EQ(result.test(term, j).overlap, overlap);
            EXPECT_NEAR(result.test(term, j).log_p,
                        overlap == 0 ? 0 : std::log(cdf(complement(chance, overlap - 1))), 1e-11);
        }
    }
}

TEST(Enrichment, ScoresReplaceTheTestsAndAreCorrectedForAllTestedTerms) {
    Study study = study_of(10, {{0, 1}, {2, 3}, {4, 5}, {6, 7}}, {{}, {}});
    study.from_scores = true;
    study.experiments[0].scores = {{TermIndex(0), std::log(0.01)}, {TermIndex(1), std::log(0.5)}};
    study.experiments[1].scores = {{TermIndex(2), std::log(0.001), std::log(0.2)}};
    const Enrichment result = enrich(study, {.min_size = 1});
    EXPECT_NEAR(std::exp(result.test(TermIndex(0), first).log_fdr), 0.04, 1e-15);
    EXPECT_EQ(result.test(TermIndex(3), first).log_p, 0);
    EXPECT_THAT(result.significant, ElementsAre(true, false, false, false));
}

TEST(Enrichment, AnExperimentIsTestedAsItWouldBeAloneInItsBackground) {
    // In the background 0 to 19, T0 shrinks into the limits and T2 out of them.
    const testing::Sets terms{{0, 1, 2, 30, 31, 32}, {3, 4, 5}, {6, 33, 34}};
    Study study = study_of(40, terms, {{0, 1, 2}, {6, 33}});
    std::vector<EntityIndex> background(20);
    std::iota(background.begin(), background.end(), EntityIndex(0));
    study.backgrounds.push_back(background);
    study.experiments[0].background = 0;
    const CandidateOptions limits{.min_size = 2, .max_size = 4};
    const Enrichment result = enrich(study, limits);
    const Enrichment alone = enrich(study_of(20, {{0, 1, 2}, {3, 4, 5}, {6}}, {{0, 1, 2}}), limits);

    EXPECT_THAT(result.tested, ElementsAre(0, 1, 2));
    EXPECT_EQ(result.test(TermIndex(0), first).log_fdr, alone.test(TermIndex(0), first).log_fdr);
    EXPECT_NEAR(std::exp(result.test(TermIndex(0), first).log_fdr), 2.0 / 1140, 1e-15);
    EXPECT_FALSE(result.test(TermIndex(2), first).tested);
    EXPECT_FALSE(result.test(TermIndex(0), ExperimentIndex(1)).tested);
    EXPECT_THAT(enrich(study, limits, SizeRule::universe).tested, ElementsAre(1, 2));
}

TEST(Enrichment, TheStudyWideFdrAdjustsEachTermsSimesValue) {
    const Enrichment result = enrich(testing::random_study(8, 40), {.min_size = 1});
    std::vector<double> simes;
    for (const TermIndex term : result.tested) {
        std::vector<double> p;
        for (ExperimentIndex j{0}; j < 3; ++j) {
            p.push_back(std::exp(result.test(term, j).log_p));
        }
        std::ranges::sort(p);
        simes.push_back(std::min({3 * p[0], 1.5 * p[1], p[2]}));
    }
    for (const TermIndex term : result.tested) {
        double expected = 1;
        for (const double larger : simes) {
            const auto rank = std::ranges::count_if(simes, [&](double value) { return value <= larger; });
            expected = larger >= simes[term] ? std::min(expected, larger * 40 / rank) : expected;
        }
        EXPECT_NEAR(result.log_study_fdr[term], std::log(expected), 1e-9);
    }
}

TEST(Enrichment, WithOneTableOfScoresItsOwnFdrDecidesStudyWide) {
    Study study = study_of(10, {{0, 1}, {2, 3}, {4, 5}, {6, 7}}, {{}, {}});
    study.from_scores = true;
    study.experiments[0].trend = Trend::up;
    study.experiments[1].trend = Trend::down;
    study.experiments[1].scores = {{TermIndex(2), std::log(0.03), std::log(0.04)}};
    EXPECT_THAT(enrich(study, {.min_size = 1}).significant_study_wide,
                ElementsAre(false, false, true, false));
}

}  // namespace
}  // namespace termcover
