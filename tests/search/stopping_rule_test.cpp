#include "search/islands/stopping_rule.hpp"

#include <gtest/gtest.h>

namespace termcover {
namespace {

/// The epochs that a rule takes to end, if each has two generations that confirm the best cover.
int epochs_until_done(StoppingRule rule, int epoch_of_improvement = -1) {
    int epochs = 0;
    for (; rule.progress() < 1; ++epochs) {
        rule.record(epochs == epoch_of_improvement ? 1 : 0, 0);
        rule.record(0, 0);
        rule.end_epoch();
    }
    return epochs;
}

TEST(StoppingRule, WaitsForItsConfirmationsAfterTheLastImprovement) {
    const tuning::Limits limits{.notable = 1e-3, .confirmations = 10, .most_generations = 100};
    EXPECT_EQ(epochs_until_done({limits, 1}), 5);
    EXPECT_EQ(epochs_until_done({limits, 2}), 10);
    EXPECT_EQ(epochs_until_done({limits, 1}, 3), 9);
}

TEST(StoppingRule, TakesNoConfirmationFromIsolatedIslands) {
    const tuning::Limits limits{
        .notable = 1e-3, .confirmations = 10, .most_generations = 100, .isolation = 6};
    EXPECT_TRUE(StoppingRule(limits, 1).is_isolated());
    EXPECT_EQ(epochs_until_done({limits, 1}), 3 + 5);
}

}  // namespace
}  // namespace termcover
