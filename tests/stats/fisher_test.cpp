#include "termcover/stats/fisher.hpp"

#include <gtest/gtest.h>

#include <boost/math/distributions/hypergeometric.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <random>

namespace termcover {
namespace {

using boost::multiprecision::cpp_int;

cpp_int choose(unsigned n, unsigned k) {
    cpp_int ways = 1;
    for (unsigned i = 0; i < k; ++i) {
        ways = ways * (n - i) / (i + 1);
    }
    return ways;
}

double log_of(const cpp_int& number) {
    const unsigned shift = std::max(msb(number), 62U) - 62;
    return std::log(cpp_int(number >> shift).convert_to<double>()) + shift * std::log(2.0);
}

double exact_log_tail(unsigned overlap, unsigned a, unsigned b, unsigned universe) {
    cpp_int ways = 0;
    for (unsigned x = overlap; x <= std::min(a, b); ++x) {
        ways += b - x <= universe - a ? choose(a, x) * choose(universe - a, b - x) : cpp_int(0);
    }
    return log_of(ways) - log_of(choose(universe, b));
}

TEST(Fisher, AgreesWithExactFractionsOnEveryTableOfASmallUniverse) {
    const unsigned universe = 14;
    const FisherTest fisher(universe);
    for (unsigned a = 0; a <= universe; ++a) {
        for (unsigned b = 0; b <= universe; ++b) {
            for (unsigned overlap = 0; overlap <= std::min(a, b); ++overlap) {
                EXPECT_NEAR(fisher.log_tail(overlap, a, b, universe), exact_log_tail(overlap, a, b, universe),
                            1e-13);
            }
        }
    }
}

TEST(Fisher, AgreesWithBoostOnRandomTables) {
    std::mt19937 random(1);
    const FisherTest fisher(25000);
    for (int draw = 0; draw < 150; ++draw) {
        const unsigned universe = 2000 + random() % 23000;
        const unsigned a = 1 + random() % 800;
        const unsigned b = 1 + random() % 1000;
        const unsigned overlap = 1 + random() % std::min({a, b, 5 + 3 * a * b / universe});
        const double expected = cdf(complement(boost::math::hypergeometric(a, b, universe), overlap - 1));
        EXPECT_NEAR(fisher.log_tail(overlap, a, b, universe), std::log(expected), 1e-11);
    }
}

TEST(Fisher, StaysExactBelowTheSmallestDouble) {
    const double log_p = FisherTest(20000).log_tail(180, 200, 300, 20000);
    EXPECT_NEAR(log_p / std::log(10), -331.0188, 5e-5);
    EXPECT_NEAR(log_p, exact_log_tail(180, 200, 300, 20000), 1e-11);
}

TEST(Fisher, GivesTheSameBeyondItsCache) {
    EXPECT_NEAR(FisherTest(10).log_tail(9, 40, 300, 9000), FisherTest(9000).log_tail(9, 40, 300, 9000),
                1e-12);
}

TEST(Fisher, AnImpossibleOverlapHasNoChance) {
    EXPECT_EQ(FisherTest(10).log_tail(4, 3, 5, 10), -HUGE_VAL);
}

}  // namespace
}  // namespace termcover
