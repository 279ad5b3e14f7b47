#include "search/redundancy_cache.hpp"

#include <algorithm>
#include <cmath>
#include <new>

namespace termcover {
namespace {

constexpr std::size_t most_cells = 1 << 24;

}  // namespace

// A double has 53 bits: 36 below the scale, and 17 above it for sums.
Grid::Grid(double scale) : step_(std::ldexp(1.0, std::ilogb(scale) - 36)) {}

double Grid::round_up(double value) const {
    return std::ceil(value / step_) * step_;
}

RedundancyCache::RedundancyCache(const QualityModel& model, std::vector<std::uint32_t> sizes, Grid grid,
                                 double ceiling)
    : model_(&model),
      sizes_(std::move(sizes)),
      grid_(grid),
      ceiling_(ceiling),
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
    const double exact = model_->redundancy(shared, sizes_[class_a], sizes_[class_b]);
    return static_cast<float>(std::min(grid_.round_up(std::min(exact, ceiling_)), 0x1p127));
}

}  // namespace termcover
