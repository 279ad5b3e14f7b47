#include "termcover/stats/fdr.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace termcover {

std::vector<double> log_benjamini_hochberg(std::span<const double> log_p,
                                           std::span<const std::size_t> repeats) {
    assert(repeats.empty() || repeats.size() == log_p.size());
    std::vector<std::size_t> weakest_first(log_p.size());
    std::iota(weakest_first.begin(), weakest_first.end(), 0);
    std::ranges::sort(weakest_first, [&](std::size_t a, std::size_t b) { return log_p[a] > log_p[b]; });

    const std::size_t tests = repeats.empty() ? log_p.size() : std::reduce(repeats.begin(), repeats.end());
    std::vector<double> adjusted(log_p.size());
    std::size_t rank = tests;
    double lowest = 0;
    for (const std::size_t i : weakest_first) {
        lowest =
            std::min(lowest, log_p[i] + std::log(static_cast<double>(tests) / static_cast<double>(rank)));
        adjusted[i] = lowest;
        rank -= repeats.empty() ? 1 : repeats[i];
    }
    assert(rank == 0);
    return adjusted;
}

}  // namespace termcover
