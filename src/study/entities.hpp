#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hits/list_file.hpp"
#include "study/id_matcher.hpp"
#include "termcover/study/load.hpp"

namespace termcover {

/// The ids that hits and backgrounds may use.
struct EntityNames {
    bool are_genes = false;                          ///< Nothing says what was observed.
    std::vector<std::string> ids;                    ///< Of all that was observed, in byte order.
    std::vector<std::optional<EntityIndex>> entity;  ///< By position in `ids`; nothing outside the universe.
};

/// Fills in the study's entities, and its terms in terms of them: the obs map. `genes` matches the
/// collection's. With no observations, or with `other_genes`, a gene that no entity stands for is its own
/// entity.
EntityNames map_entities(const std::vector<Observation>& observations, bool other_genes, Universe universe,
                         const IdMatcher& genes, Study& study);

}  // namespace termcover
