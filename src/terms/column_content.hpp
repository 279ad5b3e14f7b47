#pragma once

#include <algorithm>
#include <optional>

#include "termcover/table/table_reader.hpp"

// What the first rows show about a column of a file of terms.

namespace termcover {

inline bool is_in_memory(const TableReader& table) {
    return table.separator() == '\0';
}

template <class Test>
bool most_rows(const TableReader& table, Test test) {
    const std::vector<Row>& rows = table.sample();
    return 2 * static_cast<std::size_t>(std::ranges::count_if(rows, test)) > rows.size();
}

/// The column of term ids, if one stands out. An ontology's or a pathway's ids go before other accessions.
std::optional<std::size_t> find_term_id_column(const TableReader& table);

/// Whether the column holds terms of GO or HPO, with or without their names.
bool holds_ontology_ids(const TableReader& table, std::size_t column);

/// Whether most cells are words with spaces between them, and no list.
bool holds_phrases(const TableReader& table, std::size_t column);

/// Whether the column could name genes: it has no phrases, no row numbers and more than one value.
bool may_hold_genes(const TableReader& table, std::size_t column);

/// Whether the rows could be those of a GMT: distinct ids, and nothing but genes after the descriptions.
bool may_hold_sets(const TableReader& table);

}  // namespace termcover
