#pragma once

#include <cstddef>

namespace termcover {

/// Counts in the table [[a, b], [c, d]].
struct TwoByTwo {
    std::size_t a = 0;
    std::size_t b = 0;
    std::size_t c = 0;
    std::size_t d = 0;
};

struct ChiSquare {
    double statistic = 0;
    double log_p = 0;
    double least_expected = 0;  ///< Below about 5, the p-value is not to be trusted.
};

/// Pearson's test with no continuity correction. A table with an empty row or column has p = 1.
ChiSquare chi_square(const TwoByTwo& table);

/// ln of the chance of a table with the same margins that is no more likely than this one.
double log_fisher_two_sided(const TwoByTwo& table);

}  // namespace termcover
