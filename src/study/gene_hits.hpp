#pragma once

#include <vector>

#include "hits/list_file.hpp"
#include "study/id_matcher.hpp"

// For hits that name genes, where the observed entities have ids of their own.

namespace termcover {

/// Whether at least 1% of the hits match.
bool some_match(const std::vector<NamedList>& hits, const IdMatcher& matcher);

/// Each gene as an entity of its own, in place of the entities that stand for it.
Observation genes_of(const Observation& observation);

/// With "GENE1;GENE2" as two ids.
IdList with_single_genes(const IdList& list);

}  // namespace termcover
