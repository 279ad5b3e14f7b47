#include <gmock/gmock.h>

#include <cmath>

#include "support/random_study.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// The definitions of docs/method.md, one experiment at a time.
class PlainEvidence {
public:
    explicit PlainEvidence(const Analysis& analysis) : analysis_(analysis) {}

    double gain(TermIndex term) const {
        std::vector<double> values;
        for (ExperimentIndex j{0}; j < experiments(); ++j) {
            values.push_back(excess(term, j));
        }
        std::ranges::sort(values, std::greater<>());
        double sum = 0;
        for (std::size_t rank = 0; rank < values.size(); ++rank) {
            sum += std::pow(options().discount(), rank) * std::pow(values[rank], options().beta);
        }
        return sum;
    }

    double redundancy(TermIndex a, TermIndex b) const {
        double sum = 0;
        for (ExperimentIndex j{0}; j < experiments(); ++j) {
            const double lead = excess(a, j) - excess(b, j);
            if (excess(a, j) > 0 && excess(b, j) > 0) {
                sum += std::abs(lead) < 1e-10 ? std::min(loss(a, b, j), loss(b, a, j))
                       : lead < 0             ? loss(a, b, j)
                                              : loss(b, a, j);
            }
        }
        return sum;
    }

private:
    const QualityOptions& options() const { return analysis_.options.quality; }
    std::size_t experiments() const { return analysis_.study.experiments.size(); }
    double surprise(TermIndex term, ExperimentIndex j) const {
        return -analysis_.enrichment.test(term, j).log_p;
    }
    double excess(TermIndex term, ExperimentIndex j) const {
        return std::max(0.0, surprise(term, j) - std::log(experiments()) - 2);
    }

    double loss(TermIndex weaker, TermIndex other, ExperimentIndex j) const {
        const std::vector<EntityIndex> own = analysis_.study.hits_of(weaker, j);
        double share = 0;
        for (const EntityIndex hit : analysis_.study.hits_of(other, j)) {
            share += std::ranges::count(own, hit) / static_cast<double>(own.size());
        }
        const double beta = options().beta;
        double undiscounted = 0;
        for (ExperimentIndex k{0}; k < experiments(); ++k) {
            undiscounted += std::pow(excess(weaker, k), beta);
        }
        const double left = std::max(0.0, excess(weaker, j) - share * surprise(weaker, j));
        return analysis_.model.relevance()[weaker] * gain(weaker) / undiscounted *
               (std::pow(excess(weaker, j), beta) - std::pow(left, beta));
    }

    const Analysis& analysis_;
};

TEST(Evidence, GainsAndRedundancyFollowTheirDefinitions) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        AnalysisOptions options = testing::lenient_options();
        options.quality = seed % 2 == 0 ? QualityOptions{} : QualityOptions{.alpha = 0.7, .beta = 1.4};
        const Analysis analysis = prepare(testing::random_study(seed, 25), options);
        const PlainEvidence plain(analysis);
        std::vector<WeightedTerm> all;
        double q_r = 0;
        for (const TermIndex a : analysis.enrichment.tested) {
            EXPECT_NEAR(analysis.model.gain(a), plain.gain(a), 1e-10);
            for (const WeightedTerm& b : all) {
                EXPECT_NEAR(analysis.model.redundancy(a, b.term), plain.redundancy(a, b.term), 1e-10);
                q_r += 2 * plain.redundancy(a, b.term);
            }
            all.push_back({a});
        }
        EXPECT_GT(q_r, 10);
        EXPECT_NEAR(analysis.model.evaluate(all).q_r, q_r, 1e-8);
    }
}

TEST(Evidence, TermsThatShareOnlyNonHitsAreNotRedundant) {
    const Study study =
        testing::study_of(2000, {{0, 1, 2, 10, 11, 12}, {3, 4, 5, 10, 11, 12}}, {{0, 1, 2, 3, 4, 5}});
    const Enrichment enrichment = enrich(study, {.min_size = 1});
    EXPECT_EQ(QualityModel(study, enrichment).redundancy(TermIndex(0), TermIndex(1)), 0);
    EXPECT_GT(
        QualityModel(study, enrichment, {.method = Method::published}).redundancy(TermIndex(0), TermIndex(1)),
        5);
}

Study study_of_scores(bool with_genes) {
    Study study = testing::study_of(20, {{0, 1, 2, 3, 4, 5}, {0, 1, 2, 3, 4, 5, 6}}, {{}});
    study.from_scores = true;
    study.scores_have_hits = with_genes;
    study.experiments[0].scores = {{.term = TermIndex(0), .log_p = -30},
                                   {.term = TermIndex(1), .log_p = -12}};
    if (with_genes) {
        study.experiments[0].scores[0].hits = testing::entities_of({0, 1, 2});
        study.experiments[0].scores[1].hits = testing::entities_of({2, 3, 4, 5});
    }
    return study;
}

TEST(Evidence, TheGenesOfAScoreAreItsHits) {
    const Analysis analysis = prepare(study_of_scores(true), {.candidates = {.min_size = 1}});
    EXPECT_EQ(analysis.options.quality.method, Method::evidence);
    // The weaker term shares one of its four genes.
    EXPECT_NEAR(analysis.model.redundancy(TermIndex(0), TermIndex(1)), std::sqrt(0.5) * 12 / 4, 1e-12);
}

TEST(Evidence, PermutationPValuesStillGiveACover) {
    testing::Sets terms;
    for (std::size_t first = 0; first < 4000; ++first) {
        terms.push_back({first});
    }
    Study study = testing::study_of(4000, terms, {{}});
    study.from_scores = true;
    study.experiments[0].scores = {{TermIndex(7), std::log(0.001), std::log(0.01)}};
    const Analysis analysis = analyse(study, {.candidates = {.min_size = 1}});
    EXPECT_NEAR(analysis.model.epsilon(), std::log(1000) / 2, 1e-12);
    EXPECT_THAT(analysis.optimum().terms, ::testing::ElementsAre(WeightedTerm{TermIndex(7)}));
}

TEST(Evidence, ScoresWithNoGenesTakeThePublishedMethodAndItsDefaults) {
    const Analysis analysis = prepare(study_of_scores(false), {.quality = {.w_r = 3}});
    EXPECT_EQ(analysis.options.quality.method, Method::published);
    EXPECT_EQ(analysis.options.quality.alpha, 0.9);
    EXPECT_EQ(analysis.options.quality.w_r, 3);
    EXPECT_THROW(prepare(study_of_scores(false), {.quality = {.method = Method::evidence}}), InputError);
}

}  // namespace
}  // namespace termcover
