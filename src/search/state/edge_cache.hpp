#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <cstdint>
#include <mutex>
#include <span>
#include <vector>

#include "quality/redundancy.hpp"
#include "search/state/grid.hpp"

namespace termcover {

/// R between a term and one other term of a list.
struct Edge {
    std::uint32_t position;
    float redundancy;
};

/// Each listed term's edges, worked out on first use. Most terms never come near a cover, and so cost no
/// memory. Threads may share it.
class EdgeCache {
public:
    EdgeCache(const QualityModel& model, std::span<const TermIndex> terms, Grid grid);

    std::span<const Edge> operator[](std::size_t position) const;

private:
    std::vector<TermIndex> terms_;
    Grid grid_;
    RedundancyIndex index_;
    mutable tbb::enumerable_thread_specific<RedundancyRows> rows_;
    mutable std::vector<std::once_flag> is_known_;
    mutable std::vector<std::vector<Edge>> edges_;
};

}  // namespace termcover
