#pragma once

#include <tbb/parallel_for.h>

#include <atomic>
#include <cstddef>

namespace termcover {

/// Calls `work(i)` for each i below `count`, in parallel. The lowest start first, so a caller that puts its
/// longest jobs first leaves no thread working alone at the end.
template <class Work>
void start_in_order(std::size_t count, Work work) {
    std::atomic<std::size_t> next = 0;
    tbb::parallel_for(
        std::size_t{0}, count, [&](std::size_t) { work(next++); }, tbb::simple_partitioner());
}

}  // namespace termcover
