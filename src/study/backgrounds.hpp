#pragma once

#include <vector>

#include "hits/list_file.hpp"

namespace termcover {

/// Throws if two of the lists have one name.
void check_distinct_names(const std::vector<const IdList*>& lists);

/// For each list of hits, its background or null: the one of its name, else the one with no name, else its
/// table's tested rows. A background that no experiment takes is an error.
std::vector<const IdList*> assign_backgrounds(const std::vector<NamedList>& hits,
                                              const std::vector<IdList>& backgrounds);

}  // namespace termcover
