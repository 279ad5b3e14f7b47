#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

enum class DropReason {
    not_observed,
    not_annotated,
    outside_background,
    ambiguous,
    date,
    unknown_term,
    rounded
};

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

    // Phrases for a methods paragraph. Only a list of hits has them.
    std::string rule;        ///< Such as "padj < 0.05". It is empty where the user listed the hits.
    std::string split_by;    ///< The column whose sign told up from down, or nothing.
    std::string background;  ///< Such as "the rows that were tested" or "all annotated genes".
};

/// An id that is spelled otherwise than the genes that it was taken for.
struct Translation {
    std::string id;
    std::string genes;  ///< As the terms spell them, joined by ";".
    std::string route;  ///< Such as "Ensembl", "alias" or "letter case".
};

struct IdAccount {
    std::vector<ListAccount> lists;
    /// Sentences for the user on how the files were read, the collection's first.
    std::vector<std::string> notes;
    /// Sentences on what may make the result misleading.
    std::vector<std::string> warnings;
    std::vector<Translation> translations;  ///< In byte order of their ids.
    /// The terms' release where it is known, such as "Gene Ontology release 2022-07-01".
    std::string release;
    std::string id_map;  ///< What translated the ids, such as "org.Hs.eg.db 3.16.0", or nothing.
};

}  // namespace termcover
