#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace termcover {

/// `values` may hold -infinity, but no other number that is not finite.
void sort_descending(std::span<double> values);
void sort_ascending(std::span<std::uint64_t> values);

/// The positions of `keys`, from that of the lowest to that of the highest.
std::vector<std::uint32_t> ascending_order(std::span<const std::uint64_t> keys);
/// The positions of `values`, from that of the highest to that of the lowest.
std::vector<std::uint32_t> descending_order(std::span<const double> values);

/// The value at `share` of the way along a sorted list, by linear interpolation.
double quantile(std::span<const double> sorted, double share);

}  // namespace termcover
