#pragma once

#include "terms/raw_terms.hpp"

namespace termcover {

/// Reads a table whose rows pair terms with genes, GAF among them, through the source's filters.
void read_annotations(TableReader& table, const TermSource& source, RawTerms& terms);

/// Names the terms from a table of ids and names.
void read_term_names(const std::filesystem::path& file, const Sources& tables, RawTerms& terms);

}  // namespace termcover
