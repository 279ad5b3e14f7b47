#pragma once

#include <vector>

#include "study/entities.hpp"

namespace termcover {

/// Adds an experiment for each list of hits, and accounts for every id. `matcher` matches `names`.
void add_experiments(const std::vector<NamedList>& hits, const std::vector<const IdList*>& backgrounds,
                     const EntityNames& names, const IdMatcher& matcher, bool merge, Study& study);

}  // namespace termcover
