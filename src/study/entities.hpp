#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hits/list_file.hpp"
#include "ids/gene_finder.hpp"
#include "termcover/study/load.hpp"

namespace termcover {

/// All the ids of a study. Together they settle what entities it has.
struct StudyLists {
    struct Hits {
        const IdList* list = nullptr;
        std::optional<std::size_t> background;  ///< A position in `backgrounds`.
    };

    std::vector<Observation> observations;
    /// The observations are all that was measured. Otherwise they only give some ids their genes.
    bool is_all_observed = false;
    std::vector<const IdList*> backgrounds;
    std::vector<Hits> hits;
    std::string key = "hits";  ///< The input that the hits come from or, with none, the backgrounds.
};

struct EntityOptions {
    Universe universe = Universe::annotated;
    bool merge = true;
    bool allow_other_species = false;
    bool keep_unannotated = false;  ///< An id of a background is an entity even if it has no gene.
    bool check_matches = true;      ///< Ids that hardly match, or are another species', are an error.
};

struct ResolvedList {
    struct UsedId {
        std::string_view id;  ///< It points into the list.
        EntityIndex entity;
    };

    ListAccount account;
    std::vector<UsedId> used;           ///< In byte order.
    std::vector<EntityIndex> entities;  ///< Ascending.

    std::optional<EntityIndex> find(std::string_view id) const;
};

struct ResolvedLists {
    std::vector<ResolvedList> backgrounds;
    std::vector<ResolvedList> hits;
};

/// Fills in the study's entities and its terms in terms of them, and finds the entities of each list. The
/// study's account gets the observations; the lists' own accounts are the caller's to add.
ResolvedLists resolve_lists(const StudyLists& lists, const GeneFinder& finder, const EntityOptions& options,
                            Study& study);

}  // namespace termcover
