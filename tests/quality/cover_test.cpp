#include "termcover/quality/cover.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace termcover {
namespace {

TEST(Transform, MatchesAHandComputedFold) {
    // k_r = 3 and s = 1, so t = 1 / (3 · 2).
    const Quality quality = combine({.q_e = -100, .q_r = 300}, {.w_r = 1});
    EXPECT_DOUBLE_EQ(quality.k_r, 3);
    EXPECT_DOUBLE_EQ(quality.folded_e, -50);
    EXPECT_DOUBLE_EQ(quality.folded_r, 250);
}

TEST(Transform, KeepsTheSumAndLeavesLeanCoversAlone) {
    std::mt19937 random(1);
    const auto spread = [&](double low, double high) {
        return std::exp(std::uniform_real_distribution(low, high)(random));
    };
    for (int draw = 0; draw < 5000; ++draw) {
        const QualityOptions options{.w_r = spread(-6, 3), .k_max = spread(-2, 2), .alpha_k = spread(-4, 4)};
        const Quality q = combine({5 - spread(-2, 8), spread(-3, 9), spread(0, 4), spread(0, 6)}, options);
        EXPECT_NEAR(q.folded_e + options.weights().w_r * q.folded_r, q.q_sum, 1e-9);
        EXPECT_GE(q.folded_r, 0);
        EXPECT_GE(q.folded_e, q.q_e_tilde);
        if (q.k_r <= options.k_max) {
            EXPECT_EQ(q.folded_e, q.q_e_tilde);
            EXPECT_EQ(q.folded_r, q.q_r);
        }
    }
}

TEST(Transform, ALeanCoverDominatesAVeryRedundantOne) {
    const Quality lean = combine({.q_e = -100, .q_r = 50}, {});
    const Quality redundant = combine({.q_e = -120, .q_r = 1000}, {});
    EXPECT_LT(lean.folded_e, redundant.folded_e);
    EXPECT_LT(lean.folded_r, redundant.folded_r);
}

}  // namespace
}  // namespace termcover
