#include "termcover/stats/two_by_two.hpp"

#include <gtest/gtest.h>

#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/special_functions/binomial.hpp>
#include <cmath>

namespace termcover {
namespace {

double fisher_by_enumeration(const TwoByTwo& table) {
    const auto choose = [](std::size_t n, std::size_t k) {
        return k > n ? 0 : boost::math::binomial_coefficient<double>(n, k);
    };
    const std::size_t column = table.a + table.c;
    const auto ways = [&](std::size_t a) {
        return choose(table.a + table.b, a) * choose(table.c + table.d, column - a);
    };
    double rare = 0;
    double all = 0;
    for (std::size_t a = 0; a <= column; ++a) {
        all += ways(a);
        rare += ways(a) <= ways(table.a) ? ways(a) : 0;
    }
    return rare / all;
}

TEST(TwoSidedFisher, EqualsEnumerationOnEverySmallTable) {
    constexpr std::size_t base = 9;
    for (std::size_t code = 0; code < base * base * base * base; ++code) {
        const TwoByTwo table{code % base, code / base % base, code / base / base % base,
                             code / base / base / base};
        ASSERT_NEAR(std::exp(log_fisher_two_sided(table)), fisher_by_enumeration(table), 1e-12) << code;
    }
}

TEST(TwoSidedFisher, HandlesMillionsOfItems) {
    // scipy.stats.fisher_exact([[28, 2196736], [8, 109837]])
    EXPECT_NEAR(std::exp(log_fisher_two_sided({28, 2196736, 8, 109837})), 2.407429630322547e-4, 1e-12);
}

TEST(ChiSquare, EqualsAHandComputedTable) {
    const ChiSquare test = chi_square({10, 20, 30, 40});  // Expected: 12, 18, 28, 42.
    EXPECT_NEAR(test.statistic, 4.0 / 12 + 4.0 / 18 + 4.0 / 28 + 4.0 / 42, 1e-14);
    EXPECT_DOUBLE_EQ(test.least_expected, 12);
}

TEST(ChiSquare, TailEqualsBoostAlsoBelowTheSmallestDouble) {
    for (const std::size_t size : {1, 10, 499, 501, 5000}) {
        const ChiSquare test = chi_square({size, 0, 0, size});
        const long double tail =
            cdf(complement(boost::math::chi_squared_distribution<long double>(1), 2.0L * size));
        EXPECT_NEAR(test.log_p, static_cast<double>(std::log(tail)), 1e-11) << size;
    }
}

TEST(ChiSquare, AnEmptyMarginIsNoEvidence) {
    EXPECT_EQ(chi_square({0, 5, 0, 7}).log_p, 0);
}

}  // namespace
}  // namespace termcover
