#include "search/state/cover_state.hpp"

#include <gtest/gtest.h>

#include "search/state/pool_state.hpp"
#include "support/random_study.hpp"

namespace termcover {
namespace {

class CoverStateTest : public ::testing::TestWithParam<std::tuple<std::size_t, Method>> {};

TEST_P(CoverStateTest, FollowsTheQualityFromScratchAndNeverDrifts) {
    AnalysisOptions options = testing::lenient_options();
    options.quality.beta = 1.3;
    options.quality.method = std::get<1>(GetParam());
    const Analysis analysis = prepare(testing::random_study(7, std::get<0>(GetParam())), options);
    const Pool pool(analysis.model, analysis.candidates, true);
    Selection most;
    for (PoolIndex term{2}; term < pool.size(); ++term) {
        most.push_back(term);
    }
    const WorkingSet set(pool, most);
    CoverState state(set);
    PoolState whole(pool);

    std::mt19937 random(1);
    for (int move = 0; move < 400; ++move) {
        const Slot slot = random() % set.size();
        const Sums predicted = plus(state.sums(), state.holds(slot) ? -1 : 1, state.contribution(slot));
        state.flip(slot);
        whole.flip(set.term(slot));
        std::vector<WeightedTerm> terms;
        for (const PoolIndex term : state.solution().terms) {
            terms.push_back({pool[term].term});
        }
        const Quality expected = analysis.model.evaluate(terms);
        for (const Sums& actual : {predicted, state.sums(), whole.sums()}) {
            ASSERT_NEAR(actual.q_e, expected.q_e, 1e-6);
            ASSERT_NEAR(actual.q_r, expected.q_r, 1e-7 * (1 + expected.q_r));
            ASSERT_EQ(actual.q_u, expected.q_u);
            ASSERT_EQ(actual.q_c, expected.q_c);
        }
    }
    state.assign({});
    EXPECT_EQ(state.sums().q_e, 0);
    EXPECT_EQ(state.sums().q_r, 0);
}

// Few terms give dense rows, and many give sparse ones.
INSTANTIATE_TEST_SUITE_P(Sizes, CoverStateTest,
                         ::testing::Combine(::testing::Values(12, 200),
                                            ::testing::Values(Method::evidence, Method::published)));

}  // namespace
}  // namespace termcover
