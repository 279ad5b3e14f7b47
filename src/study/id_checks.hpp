#pragma once

#include <string>
#include <vector>

#include "study/entities.hpp"
#include "study/id_names.hpp"

// What the user is told about ids that do not match. Where a call takes `matches`, they are by position in
// `lists`.

namespace termcover {

/// Throws if most ids of a list's file are spelled as another species' are, or have its Ensembl prefix.
void check_species(const std::vector<const IdList*>& lists, const std::vector<std::vector<Match>>& matches,
                   const IdNames& names, const GeneFinder& finder);

/// Throws if hardly any ids match, be it those of the observations, the hits or a background.
void check_matches(const StudyLists& lists, const std::vector<ListAccount>& observed,
                   const ResolvedLists& resolved, const GeneFinder& finder, const Study& study);

/// Names the ids that a spreadsheet has turned into dates or rounded, with their lines.
void warn_of_damage(const std::vector<const IdList*>& lists, const std::vector<std::vector<Match>>& matches,
                    const IdNames& names, std::vector<std::string>& warnings);

}  // namespace termcover
