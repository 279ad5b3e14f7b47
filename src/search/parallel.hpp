#pragma once

#include <tbb/parallel_for.h>

#include <atomic>
#include <cstddef>
#include <vector>

#include "search/archive.hpp"

namespace termcover {

/// Calls `work(i, finds)` for each i below `count`, in parallel and lowest first. The archive is only read
/// meanwhile; the finds are merged into it afterwards and in order, so threads cannot change the result.
template <class Work>
void search_in_parallel(Archive& archive, std::size_t count, Work work) {
    std::vector<Archive> finds(count, archive.branch());
    std::atomic<std::size_t> next = 0;
    const auto take_next = [&](std::size_t) {
        const std::size_t i = next++;
        work(i, finds[i]);
    };
    tbb::parallel_for(std::size_t{0}, count, take_next, tbb::simple_partitioner());
    for (Archive& found : finds) {
        archive.merge(std::move(found));
    }
}

}  // namespace termcover
