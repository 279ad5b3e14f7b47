#pragma once

#include <cstddef>
#include <vector>

#include "termcover/pipeline/analysis.hpp"

namespace termcover {

/// The chance that a hit stays in a resample.
inline constexpr double resampled_share = 0.8;

/// The terms that are chosen, from the same candidates and at the same price, when each experiment loses
/// some of its hits at random. A resample that the monitor cuts short is left out. The study must have hits.
std::vector<std::vector<TermIndex>> resampled_covers(const Analysis& analysis, std::size_t count,
                                                     const Monitor& monitor = {});

/// Whether that many resamples take well under a second. It is judged from sizes, so that no clock decides
/// what a run writes. A study of scores or ranks has no hits to resample.
bool resampling_is_quick(const Analysis& analysis, std::size_t count);

}  // namespace termcover
