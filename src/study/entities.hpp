#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hits/list_file.hpp"
#include "study/id_matcher.hpp"
#include "termcover/study/load.hpp"

namespace termcover {

/// The ids that hits and backgrounds may use, before those that stand for the same genes are merged.
struct EntityNames {
    bool are_genes = false;        ///< Nothing says what was observed, so the ids are the collection's genes.
    std::vector<std::string> ids;  ///< In byte order.
    std::vector<std::string> labels;  ///< By position in `ids`, as are the fields below.
    /// Ascending. With Universe::observed, genes that no term has are numbered after the collection's.
    SetList<GeneIndex> genes;
    std::vector<bool> in_universe;
};

/// Gathers the observed entities, and counts the genes of the study. `genes` matches the collection's. With
/// no observations, or with `other_genes`, a gene that no entity stands for is its own entity.
EntityNames name_entities(const std::vector<Observation>& observations, bool other_genes, Universe universe,
                          const IdMatcher& genes, Study& study);

/// Makes the study's entities of the names that are `kept`, and maps the terms onto them. It returns each
/// name's entity.
std::vector<std::optional<EntityIndex>> settle_entities(const EntityNames& names,
                                                        const std::vector<bool>& kept, bool merge,
                                                        Study& study);

}  // namespace termcover
