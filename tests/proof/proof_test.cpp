#include "proof/proof.hpp"

#include <gtest/gtest.h>
#include <tbb/task_arena.h>

#include "support/enumeration.hpp"
#include "support/random_study.hpp"

namespace termcover {
namespace {

constexpr double ample = 1e12;

double q_sum_of(const Analysis& analysis, std::span<const TermIndex> terms) {
    std::vector<WeightedTerm> cover;
    for (const TermIndex term : terms) {
        cover.push_back({term});
    }
    return analysis.model.evaluate(cover).q_sum;
}

AnalysisOptions varied_options(unsigned seed) {
    AnalysisOptions options = testing::lenient_options();
    options.quality = {.alpha = seed % 3 == 0 ? 0.6 : 1,
                       .beta = std::array{1.0, 0.6, 1.0, 1.5, 1.0}[seed % 5],
                       .epsilon = seed % 4,
                       .w_r = std::array{0.6, 0.15, 0.3, 2.0}[seed % 4],
                       .w_u = 0,
                       .w_c = 0,
                       .method = seed % 7 < 2 ? Method::published : Method::evidence};
    options.choices = seed % 6 == 1 ? TermChoices{{"T2", "T5"}, {"T0"}} : TermChoices{};
    return options;
}

// Starting from the bare cover, the proof has to find the optimum by itself, so a bound that cut off too much
// would show.
TEST(Proof, FindsTheOptimumOfAnEnumerationWithAndWithoutConstraints) {
    for (unsigned seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        const Study study =
            seed % 2 == 0 ? testing::random_study(seed, 16) : testing::tangled_study(seed, 16);
        const Analysis analysis = prepare(study, varied_options(seed));
        const testing::Enumeration all(analysis);
        for (const std::size_t max_terms : {std::size_t{2}, std::size_t{4}, SIZE_MAX}) {
            const std::vector<TermIndex>& bare = analysis.candidates.included;
            const Proof proof = prove_optimal(analysis.model, analysis.candidates, bare, {ample, max_terms});
            EXPECT_TRUE(proof.complete);
            EXPECT_LE(proof.better.value_or(bare).size(), max_terms);
            EXPECT_NEAR(q_sum_of(analysis, proof.better.value_or(bare)), all.least_up_to(max_terms), 1e-8);
        }
    }
}

TEST(Proof, RefutesACoverThatIsOnlyJustWorse) {
    for (unsigned seed = 0; seed < 10; ++seed) {
        AnalysisOptions options = testing::lenient_options();
        const Analysis whole = prepare(testing::tangled_study(seed, 60, 80), options);
        const std::vector<TermIndex> best =
            prove_optimal(whole.model, whole.candidates, {}, {ample}).better.value();
        options.choices.exclude = {whole.study.term(best.back()).id};
        const Analysis without = prepare(whole.study, options);
        const std::vector<TermIndex> second =
            prove_optimal(without.model, without.candidates, {}, {ample}).better.value();

        const Proof proof = prove_optimal(whole.model, whole.candidates, second, {ample});
        EXPECT_NEAR(q_sum_of(whole, proof.better.value_or(second)), q_sum_of(whole, best), 1e-8);
        EXPECT_FALSE(prove_optimal(whole.model, whole.candidates, best, {ample}).better);
    }
}

TEST(Proof, ABudgetEndsItAlikeAtAnyThreadCount) {
    const Analysis analysis = prepare(testing::tangled_study(1, 150, 150), testing::lenient_options());
    const auto prove_on = [&](int threads) {
        return tbb::task_arena(threads).execute(
            [&] { return prove_optimal(analysis.model, analysis.candidates, {}, {3e6}); });
    };
    const Proof one = prove_on(1);
    const Proof two = prove_on(2);
    EXPECT_FALSE(one.complete);
    EXPECT_TRUE(one.better);
    EXPECT_LT(one.work, 6e6);
    EXPECT_EQ(one.better, two.better);
    EXPECT_EQ(one.work, two.work);
}

TEST(Proof, IsNotBegunForACoverFarTooLongForItsBudget) {
    // Separate terms are quick to prove, so only the cover's length can keep the proof from starting.
    testing::Sets terms(500);
    std::set<std::size_t> hits;
    for (std::size_t entity = 0; entity < 4 * terms.size(); ++entity) {
        terms[entity / 4].insert(entity);
        hits.insert(entity);
    }
    const Analysis analysis = prepare(testing::study_of(100'000, terms, {hits}), testing::lenient_options());
    const std::span<const TermIndex> all = analysis.candidates.terms;
    EXPECT_TRUE(prove_optimal(analysis.model, analysis.candidates, all.first(10), {2e7}).complete);
    EXPECT_FALSE(prove_optimal(analysis.model, analysis.candidates, all, {2e7}).complete);
}

TEST(Proof, ClaimsNothingWhenCoverageCountsOrItIsStopped) {
    AnalysisOptions options = testing::lenient_options();
    const Analysis plain = prepare(testing::random_study(1, 10), options);
    EXPECT_FALSE(
        prove_optimal(plain.model, plain.candidates, {}, {ample}, {.should_stop = [] { return true; }})
            .complete);
    options.quality.w_u = 0.1;
    EXPECT_FALSE(analyse(plain.study, options).front.proven);
    options.quality.w_u = 0;
    EXPECT_TRUE(analyse(plain.study, options).front.proven);
    options.optimiser.prove = 0;
    EXPECT_FALSE(analyse(plain.study, options).front.proven);
}

}  // namespace
}  // namespace termcover
