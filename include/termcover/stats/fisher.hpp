#pragma once

#include <cstddef>
#include <vector>

namespace termcover {

/// The one-sided Fisher exact test in log space, where p-values far below the smallest double stay exact.
/// It caches the log-factorials up to the largest universe, and can be shared between threads.
class FisherTest {
public:
    explicit FisherTest(std::size_t largest_universe);

    /// ln of the chance that random sets of sizes `a` and `b` share `overlap` or more elements.
    double log_tail(std::size_t overlap, std::size_t a, std::size_t b, std::size_t universe) const;

    /// ln of the chance that they share exactly `overlap` elements, which must be possible.
    double log_point(std::size_t overlap, std::size_t a, std::size_t b, std::size_t universe) const;

private:
    long double log_factorial(std::size_t n) const;

    std::vector<long double> log_factorials_;
};

}  // namespace termcover
