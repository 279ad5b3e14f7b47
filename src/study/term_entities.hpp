#pragma once

#include "termcover/study/study.hpp"

namespace termcover {

/// Finds each term's entities from each entity's genes, and counts the genes that relevance is made of.
void map_terms(const SetList<GeneIndex>& entity_genes, Study& study);

}  // namespace termcover
