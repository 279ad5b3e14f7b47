#pragma once

#include <vector>

#include "study/entities.hpp"

namespace termcover {

/// Throws if two of the lists have one name.
void check_distinct_names(const std::vector<const IdList*>& lists);

/// For each list of hits, its background or null: the one of its name, else the one with no name, else its
/// table's tested rows. A background that no experiment takes is an error.
std::vector<const IdList*> assign_backgrounds(const std::vector<NamedList>& hits,
                                              const std::vector<IdList>& backgrounds);

/// Adds an experiment for each list of hits, and accounts for every id. `matcher` matches `names`.
void add_experiments(const std::vector<NamedList>& hits, const std::vector<const IdList*>& backgrounds,
                     const EntityNames& names, const IdMatcher& matcher, Study& study);

/// Throws if under 1% of the ids in the study's lists of this role match. `others` are the ids that would.
void check_matches(const Study& study, std::string_view role, std::size_t ListAccount::*matched,
                   std::string_view others_name, const std::vector<std::string>& others,
                   std::string_view advice);

}  // namespace termcover
