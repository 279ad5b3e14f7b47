#include "termcover/enrichment/enrichment.hpp"

#include <gmock/gmock.h>

#include <boost/math/distributions/hypergeometric.hpp>
#include <cmath>

#include "enrichment/relevance.hpp"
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

TEST(Enrichment, ScoresReplaceTheTestsAndAreCorrectedAmongThemselves) {
    Study study = study_of(10, {{0, 1}, {2, 3}, {4, 5}, {6, 7}}, {{}, {}});
    study.from_scores = true;
    study.experiments[0].scores = {{TermIndex(0), std::log(0.02)}, {TermIndex(1), std::log(0.5)}};
    study.experiments[1].scores = {{TermIndex(2), std::log(0.001), std::log(0.2)}};
    const Enrichment result = enrich(study, {.min_size = 1});
    EXPECT_NEAR(std::exp(result.test(TermIndex(0), first).log_fdr), 0.04, 1e-15);
    EXPECT_EQ(result.test(TermIndex(3), first).log_p, 0);
    EXPECT_THAT(result.significant, ElementsAre(true, false, false, false));
}

TEST(Relevance, PrefersATermWhoseGenesWereSeen) {
    Study study = study_of(4, {{0, 1, 2}, {3}}, {{0}});
    study.gene_count = 8;
    study.term_gene_count = {3, 4};
    const std::vector<double> relevance = term_relevance(study, enrich(study, {.min_size = 1}), 0.5, 0.5);
    EXPECT_NEAR(relevance[0], std::sqrt(13.0 / 14), 1e-15);
    EXPECT_NEAR(relevance[1], std::sqrt(0.5), 1e-15);
}

}  // namespace
}  // namespace termcover
