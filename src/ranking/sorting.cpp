#include "ranking/sorting.hpp"

#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <functional>
#include <numeric>

#include "termcover/ranking/results.hpp"

namespace termcover {
namespace {

/// Below this size, setting up the vector sort costs more than it saves.
constexpr std::size_t vector_sort_size = 256;

/// An integer that falls as the number rises.
std::uint64_t falling_key(double value) {
    const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);  // The sum turns -0 into 0.
    return value < 0 ? bits : bits ^ (~std::uint64_t{0} >> 1U);
}

}  // namespace

void sort_descending(std::span<double> values) {
    // Highway 1.0 pads its vectors with the lowest finite number, which would take the place of -infinity.
    const auto finite = static_cast<std::size_t>(
        std::partition(values.begin(), values.end(), [](double value) { return std::isfinite(value); }) -
        values.begin());
    if (finite < vector_sort_size) {
        std::sort(values.data(), values.data() + finite, std::greater<>());
    } else {
        hwy::Sorter()(values.data(), finite, hwy::SortDescending());
    }
}

void sort_ascending(std::span<std::uint64_t> values) {
    if (values.size() < vector_sort_size) {
        std::sort(values.begin(), values.end());
    } else {
        hwy::Sorter()(values.data(), values.size(), hwy::SortAscending());
    }
}

std::vector<std::uint32_t> ascending_order(std::span<const std::uint64_t> keys) {
    std::vector<std::uint32_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::is_sorted(keys.begin(), keys.end())) {
        return order;
    }
    if (keys.size() < vector_sort_size) {
        std::sort(order.begin(), order.end(), [&](auto a, auto b) { return keys[a] < keys[b]; });
        return order;
    }
    std::vector<hwy::uint128_t> pairs(keys.size());
    for (std::size_t position = 0; position < keys.size(); ++position) {
        pairs[position].hi = keys[position];
        pairs[position].lo = position;
    }
    hwy::Sorter()(pairs.data(), pairs.size(), hwy::SortAscending());
    std::transform(pairs.begin(), pairs.end(), order.begin(), [](const auto& pair) { return pair.lo; });
    return order;
}

std::vector<std::uint32_t> descending_order(std::span<const double> values) {
    std::vector<std::uint64_t> keys(values.size());
    std::transform(values.begin(), values.end(), keys.begin(), falling_key);
    return ascending_order(keys);
}

double quantile(std::span<const double> sorted, double share) {
    if (sorted.empty()) {
        return no_value;
    }
    const double position = share * static_cast<double>(sorted.size() - 1);
    const auto before = static_cast<std::size_t>(position);
    return std::lerp(sorted[before], sorted[std::min(before + 1, sorted.size() - 1)],
                     position - std::floor(position));
}

}  // namespace termcover
