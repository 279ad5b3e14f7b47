#include "gsea/null_grid.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "core/in_parallel.hpp"

namespace termcover {
namespace {

/// Steps of a third, but of 1 for the smallest sets, whose scores are too lumpy to interpolate. A set that
/// fills most of the list varies as its complement does.
std::vector<NullRequest> size_grid(std::size_t length) {
    std::vector<NullRequest> grid;
    for (std::size_t size = 1; size < length;) {
        grid.push_back({.size = size});
        const std::size_t smaller_part = std::min(size, length - size);
        size += smaller_part < 12 ? 1 : smaller_part / 3;
    }
    return grid;
}

/// The positions in the grid on either side of a size. They are the same if the grid has that size.
std::pair<std::size_t, std::size_t> neighbours(const std::vector<NullRequest>& grid, std::size_t size) {
    const std::size_t above = std::ranges::lower_bound(grid, size, {}, &NullRequest::size) - grid.begin();
    assert(above < grid.size() && (above > 0 || grid[above].size == size));
    return {grid[above].size == size ? above : above - 1, above};
}

}  // namespace

std::vector<Significance> judge_scores(std::span<const Weight> weights, std::span<const SetScore> scores,
                                       SplitMix random, const std::function<void()>& checkpoint) {
    std::vector<NullRequest> grid = size_grid(weights.size());
    for (const auto [size, es] : scores) {
        if (es == 0) {
            continue;
        }
        const auto [below, above] = neighbours(grid, size);
        for (const std::size_t i : {below, above}) {
            grid[i].lowest = std::min(grid[i].lowest, es);
            grid[i].highest = std::max(grid[i].highest, es);
        }
    }
    std::erase_if(grid, [](const NullRequest& request) { return request.lowest == request.highest; });

    std::vector<NullDistribution> nulls(grid.size());
    in_parallel(grid.size(), [&](std::size_t job) {
        // The largest sizes take longest, so they start first.
        const std::size_t i = grid.size() - 1 - job;
        nulls[i] = sample_null(weights, grid[i], random.stream(grid[i].size), checkpoint);
    });

    std::vector<Significance> results;
    results.reserve(scores.size());
    for (const auto [size, es] : scores) {
        if (es == 0) {
            results.emplace_back();
            continue;
        }
        const auto [below, above] = neighbours(grid, size);
        const NullSide& small = es > 0 ? nulls[below].up : nulls[below].down;
        const NullSide& large = es > 0 ? nulls[above].up : nulls[above].down;
        const double t = static_cast<double>(size - grid[below].size) /
                         std::max<double>(1, grid[above].size - grid[below].size);
        const LogEstimate p_small = small.p_value(std::abs(es));
        const LogEstimate p_large = large.p_value(std::abs(es));
        results.push_back({.nes = es / std::lerp(small.mean, large.mean, t),
                           .p = {std::lerp(p_small.log_p, p_large.log_p, t),
                                 std::hypot((1 - t) * p_small.error, t * p_large.error)}});
    }
    return results;
}

}  // namespace termcover
