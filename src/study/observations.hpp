#pragma once

#include <vector>

#include "hits/list_file.hpp"
#include "ids/gene_finder.hpp"

// How the tables that give ids their genes fit with the other tables of a study.

namespace termcover {

/// Moves out those that are not empty.
std::vector<Observation> take_observations(std::vector<ListFile>& files);

/// Throws if a table gets its genes from a column, and another has the same kind of id with no way to its
/// genes.
void check_gene_columns(const std::vector<ListFile>& hits, const std::vector<ListFile>& backgrounds,
                        const GeneFinder& finder);

/// The ids of all that was observed.
class ObservedIds {
public:
    explicit ObservedIds(const std::vector<Observation>& observations);

    bool has(std::string_view id) const { return keys_.find(loose_key(id)).has_value(); }
    /// Whether the hits name genes, and not these ids.
    bool are_named_by_genes(const std::vector<NamedList>& hits, const GeneFinder& finder) const;

private:
    IdPool keys_;
};

/// Each gene as an entity of its own, in place of the entities that stand for it.
Observation genes_as_entities(const Observation& observation);

/// With "GENE1;GENE2" as two ids.
IdList with_single_genes(const IdList& list);

}  // namespace termcover
