#include "search/state/redundancy_cache.hpp"

#include <algorithm>
#include <cmath>
#include <new>

namespace termcover {
namespace {

constexpr std::size_t most_cells = 1 << 24;

}  // namespace

RedundancyCache::RedundancyCache(const QualityModel& model, std::vector<std::uint32_t> sizes, Grid grid)
    : model_(&model),
      sizes_(std::move(sizes)),
      grid_(grid),
      most_shared_(
          std::min<std::size_t>(64, most_cells / std::max<std::size_t>(1, sizes_.size() * sizes_.size()))),
      // calloc leaves the pages that are never touched unmapped.
      cells_(
          static_cast<float*>(std::calloc(sizes_.size() * sizes_.size() * most_shared_ + 1, sizeof(float))),
          std::free) {
    if (!cells_) {
        throw std::bad_alloc();
    }
}

float RedundancyCache::compute(std::uint32_t shared, std::uint32_t class_a, std::uint32_t class_b) const {
    return grid_.redundancy(model_->redundancy(shared, sizes_[class_a], sizes_[class_b]));
}

}  // namespace termcover
