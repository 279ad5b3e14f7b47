#pragma once

#include <vector>

#include "gsea/statistic.hpp"
#include "study/entities.hpp"

namespace termcover {

/// Gives the study a ranking of each list, which is also its background, and an experiment for each end of
/// it. `resolved` is by position in `lists`. A list that cannot be tested is an InputError.
void add_rankings(const std::vector<RankedIds>& lists, std::vector<ResolvedList> resolved, Study& study);

}  // namespace termcover
