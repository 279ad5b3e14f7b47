#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace termcover {

/// Benjamini-Hochberg values as natural logarithms, in the order of `log_p`.
/// `repeats[i]` tests share the p-value `log_p[i]`; with no `repeats`, each value is one test.
std::vector<double> log_benjamini_hochberg(std::span<const double> log_p,
                                           std::span<const std::size_t> repeats = {});

}  // namespace termcover
