#pragma once

#include <optional>

#include "terms/raw_terms.hpp"

namespace termcover {

/// GMT has a set in each row, GMX in each column: a label, a description, then the members.
enum class SetLayout { gmt, gmx };

/// Whether the second row is all descriptions.
bool looks_like_gmx(const TableReader& table);

/// Adds the sets with their labels as ids, and their descriptions as names.
void read_sets(TableReader& table, SetLayout layout, std::optional<bool> descriptions, RawTerms& sets);

/// Turns labels and descriptions into clean ids and names.
void clean_labels(RawTerms& sets);

}  // namespace termcover
