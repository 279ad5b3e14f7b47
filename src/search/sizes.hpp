#pragma once

#include <cstddef>
#include <vector>

#include "search/front/archive.hpp"
#include "search/task.hpp"

namespace termcover {

/// Among covers of one size a bonus changes no order, but it lets the search fill places below the price.
Scalarisation sum_for_size(const Task& task, std::size_t size);

/// `wanted`, or less if the optimum cannot be extended that far by terms that add anything, even at no
/// price. The included terms and `max_terms` bound it too. The archive holds the optimum.
std::size_t reachable_size(const Task& task, std::size_t wanted, Archive& archive);

/// Searches for the best cover of one reachable size as thoroughly as for an optimum. This and the next
/// add what they took to `work`.
Solution search_size(const Task& task, std::size_t size, Archive& archive, double& work);

/// The best cover of each size from 1 to a little past the optimum's, the shortest first. The sizes of long
/// covers are spaced out. The archive holds the optimum, and takes the covers for their sizes.
std::vector<Solution> search_every_size(const Task& task, Archive& archive, double& work);

}  // namespace termcover
