#include "search/cover_state.hpp"

#include <gtest/gtest.h>

#include "support/random_study.hpp"

namespace termcover {
namespace {

class CoverStateTest : public ::testing::TestWithParam<std::size_t> {};

TEST_P(CoverStateTest, FollowsTheQualityFromScratchAndNeverDrifts) {
    AnalysisOptions options = testing::lenient_options();
    options.quality.beta = 1.3;
    const Analysis analysis = prepare(testing::random_study(7, GetParam()), options);
    const Pool pool(analysis.model, analysis.candidates.terms);
    Selection most;
    for (PoolIndex term{2}; term < pool.size(); ++term) {
        most.push_back(term);
    }
    const WorkingSet set(pool, most);
    CoverState state(set);

    std::mt19937 random(1);
    for (int move = 0; move < 400; ++move) {
        const Slot slot = random() % set.size();
        const Components predicted =
            plus(state.components(), state.holds(slot) ? -1 : 1, state.contribution(slot));
        state.flip(slot);
        std::vector<WeightedTerm> terms;
        for (const PoolIndex term : state.selection()) {
            terms.push_back({pool[term].term});
        }
        const Quality expected = analysis.model.evaluate(terms);
        for (const Components& actual : {predicted, state.components()}) {
            ASSERT_NEAR(actual.q_e, expected.q_e, 1e-6);
            ASSERT_NEAR(actual.q_r, expected.q_r, 1e-7 * (1 + expected.q_r));
            ASSERT_EQ(actual.q_u, expected.q_u);
            ASSERT_EQ(actual.q_c, expected.q_c);
        }
    }
    state.assign({});
    EXPECT_EQ(state.components().q_e, 0);
    EXPECT_EQ(state.components().q_r, 0);
}

// Few terms give dense rows, and many give sparse ones.
INSTANTIATE_TEST_SUITE_P(Sizes, CoverStateTest, ::testing::Values(12, 200));

}  // namespace
}  // namespace termcover
