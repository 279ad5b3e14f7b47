#include "termcover/stats/fdr.hpp"

#include <gmock/gmock.h>

#include <cmath>

namespace termcover {
namespace {

using ::testing::DoubleNear;
using ::testing::Pointwise;

std::vector<double> logs(std::vector<double> values) {
    for (double& value : values) {
        value = std::log(value);
    }
    return values;
}

TEST(Fdr, TakesTheLeastValueFromEachRankUp) {
    // R: p.adjust(c(0.04, 0.001, 0.9, 0.03, 0.035), "BH")
    EXPECT_THAT(log_benjamini_hochberg(logs({0.04, 0.001, 0.9, 0.03, 0.035})),
                Pointwise(DoubleNear(1e-14), logs({0.05, 0.005, 0.9, 0.05, 0.05})));
}

TEST(Fdr, RepeatsCountAsThatManyTests) {
    // R: p.adjust(c(0.01, 0.01, 0.2, rep(1, 7)), "BH")
    const std::vector<std::size_t> repeats{2, 1, 7};
    EXPECT_THAT(log_benjamini_hochberg(logs({0.01, 0.2, 1}), repeats),
                Pointwise(DoubleNear(1e-14), logs({0.05, 2.0 / 3, 1})));
}

TEST(Fdr, KeepsValuesBelowTheSmallestDouble) {
    EXPECT_NEAR(log_benjamini_hochberg(std::vector{-2000.0, 0.0})[0], -2000 + std::log(2), 1e-12);
}

}  // namespace
}  // namespace termcover
