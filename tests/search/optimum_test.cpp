#include <gmock/gmock.h>

#include "proof/proof.hpp"
#include "support/enumeration.hpp"
#include "support/random_study.hpp"
#include "termcover/study/load.hpp"

// The search by itself, with no proof to mend its result, on problems that its final passes cannot enumerate.

namespace termcover {
namespace {

AnalysisOptions unproved(Method method) {
    AnalysisOptions options = testing::lenient_options();
    options.quality.method = method;
    options.optimiser.prove = 0;
    return options;
}

std::vector<TermIndex> terms_of(const Cover& cover) {
    std::vector<TermIndex> terms;
    for (const WeightedTerm& entry : cover.terms) {
        terms.push_back(entry.term);
    }
    return terms;
}

TEST(Optimum, AndEverySizeMatchAnEnumerationOfTwentyTerms) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        SCOPED_TRACE(seed);
        const bool published = seed % 3 == 0;
        AnalysisOptions options = unproved(published ? Method::published : Method::evidence);
        options.quality.w_r = seed % 2 == 0 ? 0.3 : 0.6;
        options.quality.epsilon = 4;
        options.optimiser.objectives = seed == 1 ? 4 : 2;
        options.optimiser.max_terms = seed % 2 == 0 ? std::optional<std::size_t>(4) : std::nullopt;
        options.choices = seed >= 3 ? TermChoices{{"T3"}, {"T0"}} : TermChoices{};
        const Analysis analysis = analyse(testing::tangled_study(seed, published ? 18 : 20), options);
        const testing::Enumeration all(analysis);
        EXPECT_NEAR(analysis.optimum().quality.q_sum,
                    all.least_up_to(options.optimiser.max_terms.value_or(20)), 1e-6);
        ASSERT_GE(analysis.front.sizes.size(), analysis.optimum().terms.size());
        for (std::size_t size = 1; size <= analysis.front.sizes.size(); ++size) {
            EXPECT_EQ(analysis.front.sizes[size - 1].terms.size(), size);
            EXPECT_NEAR(analysis.front.sizes[size - 1].quality.q_sum, all.least_of_size(size), 1e-6);
        }
    }
}

TEST(Optimum, SizeGoesBelowThePriceButNotToTermsThatAddNothing) {
    // Three distinct terms, of which only the first pays, and a weaker copy of the first.
    const Study study = testing::study_of(500, {{0, 1, 2, 3, 4, 5}, {6, 7, 8}, {9, 10}, {0, 1, 2}},
                                          {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}});
    AnalysisOptions options = testing::lenient_options();
    options.quality.epsilon = 15;
    const auto chosen = [&](std::size_t size) {
        options.optimiser.size = size;
        const Analysis analysis = analyse(study, options);
        EXPECT_THAT(terms_of(analysis.optimum()), ::testing::ElementsAre(0));
        EXPECT_TRUE(analysis.front.size_proven || size > 1);
        return terms_of(analysis.chosen());
    };
    EXPECT_THAT(chosen(1), ::testing::ElementsAre(0));
    EXPECT_THAT(chosen(2), ::testing::ElementsAre(0, 1));
    EXPECT_THAT(chosen(20), ::testing::ElementsAre(0, 1, 2));
}

TEST(Optimum, TheProofFindsNothingBetterOnLargerProblems) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        SCOPED_TRACE(seed);
        // Many regions, in each of which one line of search may fail, or one tangle.
        const Analysis analysis =
            prepare(seed % 2 == 0 ? testing::random_study(seed, 120) : testing::tangled_study(seed, 60, 80),
                    unproved(Method::evidence));
        const Front found = find_optimum(analysis.model, analysis.candidates, {.prove = 0});
        const Proof proof =
            prove_optimal(analysis.model, analysis.candidates, terms_of(found.covers[0]), {1e9});
        EXPECT_TRUE(proof.complete);
        EXPECT_FALSE(proof.better);
    }
}

TEST(Optimum, NoSingleChangeImprovesEvenAHastySearch) {
    for (const Method method : {Method::evidence, Method::published}) {
        AnalysisOptions options = unproved(method);
        options.optimiser.algorithm = Algorithm::nsga2;
        options.optimiser.effort = 0.01;
        const Analysis analysis = analyse(testing::random_study(9, 40), options);
        const auto q_sum_after = [&](std::size_t out, std::optional<TermIndex> in) {
            std::vector<WeightedTerm> changed = analysis.optimum().terms;
            if (out < changed.size()) {
                changed.erase(changed.begin() + out);
            }
            if (in && std::ranges::count(changed, WeightedTerm{*in}) == 0) {
                changed.push_back({*in});
            }
            return analysis.model.evaluate(changed).q_sum;
        };
        const double floor = analysis.optimum().quality.q_sum - 1e-6;
        for (std::size_t out = 0; out <= analysis.optimum().terms.size(); ++out) {
            EXPECT_GE(q_sum_after(out, std::nullopt), floor);
            for (const TermIndex in : analysis.candidates.terms) {
                EXPECT_GE(q_sum_after(out, in), floor);
            }
        }
    }
}

// The values come from an implementation of docs/method.md in plain Python, and a search of its own.
TEST(Optimum, OfTheExampleIsPinnedAndProven) {
    const std::string examples = TERMCOVER_EXAMPLES;
    const Study study = load_study({.terms = {{examples + "/go/go-bp.gmt.gz"},
                                              {examples + "/go/go-cc.gmt.gz"},
                                              {examples + "/go/go-mf.gmt.gz"}},
                                    .observed = {{examples + "/myoblast/observed.tsv"}},
                                    .hits = {{examples + "/myoblast/hits.tsv"}}});
    const Analysis analysis = analyse(study);
    EXPECT_EQ(analysis.candidates.terms.size(), 827);
    EXPECT_EQ(analysis.optimum().terms.size(), 16);
    EXPECT_NEAR(analysis.optimum().quality.q_sum, -916.6086, 1e-4);
    EXPECT_TRUE(analysis.front.proven);
    EXPECT_EQ(find_optimum(analysis.model, analysis.candidates, {.prove = 0}).covers[0].terms,
              analysis.optimum().terms);
}

}  // namespace
}  // namespace termcover
