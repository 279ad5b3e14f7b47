#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace termcover {

/// Two items that cost `cost` more when only one of them is chosen.
struct Bond {
    std::uint32_t a;
    std::uint32_t b;
    double cost;
};

/// The smallest choice of items with the least sum of their own costs and those of the broken bonds. It comes
/// in groups, with no bond between two groups.
std::vector<std::vector<std::uint32_t>> cheapest_groups(std::span<const double> costs,
                                                        std::span<const Bond> bonds);

}  // namespace termcover
