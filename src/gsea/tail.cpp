#include "gsea/tail.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>
#include <utility>

#include "gsea/running_sum.hpp"

namespace termcover {

Tail::Tail(std::vector<TailSample> samples, double slope) : samples_(std::move(samples)), slope_(slope) {
    assert(std::ranges::is_sorted(samples_, std::greater{}, &TailSample::score));
    for (std::size_t i = 1; i < samples_.size(); ++i) {
        samples_[i].chance += samples_[i - 1].chance;
    }
}

LogEstimate Tail::at(double score) const {
    assert(!samples_.empty());
    const auto end = std::ranges::partition_point(
        samples_, [&](const TailSample& sample) { return sample.score >= score - score_tolerance; });
    const TailSample& nearest = end == samples_.begin() ? *end : end[-1];
    return {std::log(nearest.chance) + slope_ * std::max(0.0, score - nearest.score),
            std::sqrt(nearest.variance)};
}

}  // namespace termcover
