#include "termcover/stats/fisher.hpp"

#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <cassert>
#include <cmath>
#include <limits>

namespace termcover {
namespace {

// Larger universes come with few tests, for which a table would cost more than it saves.
constexpr std::size_t most_cached = 1 << 18;

long double exact_log_factorial(std::size_t n) {
    return boost::math::lgamma(static_cast<long double>(n) + 1);
}

/// Σ P(X = x) / P(X = first) for x from `first` up, each from the one before. `first` is past the mean.
double relative_tail(double first, double a, double b, double universe) {
    double sum = 1;
    double share = 1;
    for (double x = first; share > sum * 1e-17; ++x) {
        share *= (a - x) * (b - x) / ((x + 1) * (universe - a - b + x + 1));
        sum += share;
    }
    return sum;
}

}  // namespace

FisherTest::FisherTest(std::size_t largest_universe)
    : log_factorials_(std::min(largest_universe, most_cached) + 1) {
    // A logarithm is far cheaper than lgamma, which restarts the sum before its rounding errors add up.
    for (std::size_t n = 0; n < log_factorials_.size(); ++n) {
        log_factorials_[n] = n % 16 == 0 ? exact_log_factorial(n)
                                         : log_factorials_[n - 1] + std::log(static_cast<long double>(n));
    }
}

long double FisherTest::log_factorial(std::size_t n) const {
    return n < log_factorials_.size() ? log_factorials_[n] : exact_log_factorial(n);
}

double FisherTest::log_point(std::size_t overlap, std::size_t a, std::size_t b, std::size_t universe) const {
    assert(overlap <= std::min(a, b) && a + b <= universe + overlap);
    // Long double, because terms near 1e5 cancel to a result near 1.
    const long double margins =
        log_factorial(a) + log_factorial(b) + log_factorial(universe - a) + log_factorial(universe - b);
    const long double cells = log_factorial(overlap) + log_factorial(a - overlap) +
                              log_factorial(b - overlap) + log_factorial(universe + overlap - a - b);
    return static_cast<double>(margins - cells - log_factorial(universe));
}

double FisherTest::log_tail(std::size_t overlap, std::size_t a, std::size_t b, std::size_t universe) const {
    if (overlap == 0 || universe + overlap <= a + b) {
        return 0;
    }
    if (overlap > std::min(a, b)) {
        return -std::numeric_limits<double>::infinity();
    }
    if (overlap * universe > a * b) {
        return std::min(
            0.0, log_point(overlap, a, b, universe) + std::log(relative_tail(overlap, a, b, universe)));
    }
    // Below the mean the other tail is the small one. It is the upper tail of the overlap with b's
    // complement.
    const double below = std::exp(log_point(overlap - 1, a, b, universe)) *
                         relative_tail(a - overlap + 1, a, universe - b, universe);
    return std::log1p(-below);
}

}  // namespace termcover
