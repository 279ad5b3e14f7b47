#include "termcover/stats/two_by_two.hpp"

#include <algorithm>
#include <boost/iterator/counting_iterator.hpp>
#include <cmath>
#include <numbers>

#include "termcover/stats/fisher.hpp"

namespace termcover {
namespace {

/// The upper tail for one degree of freedom, which is erfc(√(statistic / 2)).
double log_chi_square_tail(double statistic) {
    // erfc underflows near 1400. From 1000 on, its asymptotic series is exact to a double after these terms.
    if (statistic < 1000) {
        return std::log(std::erfc(std::sqrt(statistic / 2)));
    }
    const double x = 1 / statistic;
    return -statistic / 2 - std::log(std::numbers::pi * statistic / 2) / 2 +
           std::log1p(x * (-1 + x * (3 + x * (-15 + x * 105))));
}

}  // namespace

ChiSquare chi_square(const TwoByTwo& table) {
    const long double a = table.a;
    const long double b = table.b;
    const long double c = table.c;
    const long double d = table.d;
    const long double total = a + b + c + d;
    const long double margins = (a + b) * (c + d) * (a + c) * (b + d);
    if (margins == 0) {
        return {};
    }
    const auto statistic = static_cast<double>(total * (a * d - b * c) * (a * d - b * c) / margins);
    return {statistic, log_chi_square_tail(statistic),
            static_cast<double>(std::min(a + b, c + d) * std::min(a + c, b + d) / total)};
}

double log_fisher_two_sided(const TwoByTwo& table) {
    const std::size_t row = table.a + table.b;
    const std::size_t column = table.a + table.c;
    const std::size_t total = row + table.c + table.d;
    // Swapping the columns turns a count below its expectation into one above it.
    if (static_cast<long double>(table.a) * table.d < static_cast<long double>(table.b) * table.c) {
        return log_fisher_two_sided({table.b, table.a, table.d, table.c});
    }
    const FisherTest fisher(0);
    // As in R, a table within 1e-7 of the observed chance counts as equally likely.
    const double limit = fisher.log_point(table.a, row, column, total) + 1e-7;
    const std::size_t least = table.a - std::min(table.a, table.d);
    const std::size_t past_rare = *std::partition_point(
        boost::counting_iterator<std::size_t>(least), boost::counting_iterator<std::size_t>(table.a),
        [&](std::size_t count) { return fisher.log_point(count, row, column, total) <= limit; });

    if (past_rare == table.a) {
        return 0;
    }
    const double upper = fisher.log_tail(table.a, row, column, total);
    if (past_rare == least) {
        return upper;
    }
    const double lower = fisher.log_tail(row - past_rare + 1, row, total - column, total);
    return std::min(0.0, std::max(upper, lower) + std::log1p(std::exp(-std::abs(upper - lower))));
}

}  // namespace termcover
