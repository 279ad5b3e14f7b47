#pragma once

#include <vector>

#include "study/entities.hpp"

namespace termcover {

/// Adds an experiment for each list of hits, and accounts for every id. `backgrounds` has each one's, or
/// null. `lists` brings the observations.
void add_experiments(const std::vector<NamedList>& hits, const std::vector<const IdList*>& backgrounds,
                     StudyLists lists, const GeneFinder& finder, const EntityOptions& options, Study& study);

}  // namespace termcover
