#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

enum class DropReason { not_observed, not_annotated, outside_background, ambiguous, date, unknown_term };

/// The reason as one word for a table, such as "not_observed".
std::string_view name_of(DropReason reason);

struct DroppedId {
    std::string id;
    std::size_t line = 0;  ///< Where it first stands in the list's file; 0 without a file.
    DropReason reason = DropReason::not_observed;
};

/// What became of one list's ids. Each count is at most the one above it.
struct ListAccount {
    std::string role;  ///< "observed", "hits", "background" or "scores".
    std::string name;  ///< The experiment, or the file's name for a list that serves several.
    std::string file;
    std::size_t supplied = 0;
    std::size_t distinct = 0;
    std::size_t observed = 0;   ///< They name an observed entity. With no `observed` file, any gene is one.
    std::size_t annotated = 0;  ///< They are in the universe.
    std::size_t used = 0;       ///< They are in the experiment's background too.
    std::size_t respelled = 0;  ///< Those used that matched only without their letter case or version.
    std::vector<DroppedId> dropped;  ///< `distinct - used` of them, in byte order.
};

struct IdAccount {
    std::vector<ListAccount> lists;
    /// Sentences for the user on how the files were read, the collection's first.
    std::vector<std::string> notes;
};

}  // namespace termcover
