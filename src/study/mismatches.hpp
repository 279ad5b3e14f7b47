#pragma once

#include <string>
#include <vector>

#include "study/id_matcher.hpp"
#include "termcover/study/study.hpp"

// What the user is told about ids that do not match.

namespace termcover {

/// "a", "b", "c": a few from all over a sorted list, for a message.
std::string examples_of(const std::vector<std::string>& ids);

/// Names the dates among the matches of a file's ids, if there are any.
void note_dates(const std::vector<Match>& matches, const std::filesystem::path& file,
                std::vector<std::string>& notes);

/// Throws if under 1% of the ids in the study's lists of this role match. `others` are the ids that would.
void check_matches(const Study& study, std::string_view role, std::size_t ListAccount::*matched,
                   std::string_view others_name, const std::vector<std::string>& others,
                   std::string_view advice);

/// Throws if the hits hold all that was measured and more, as when the two files change places.
void check_not_swapped(const Study& study);

}  // namespace termcover
