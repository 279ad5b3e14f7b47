#pragma once

#include <algorithm>
#include <vector>

namespace termcover {

/// The items, ascending and with no repeats.
template <class T>
std::vector<T> distinct(std::vector<T> items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

}  // namespace termcover
