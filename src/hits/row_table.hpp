#pragma once

#include <string>
#include <vector>

#include "hits/hit_picker.hpp"
#include "hits/list_columns.hpp"
#include "hits/test_columns.hpp"

namespace termcover {

/// A table with an id in each row, and all that is settled about it before the rows are read.
struct RowTable {
    TableReader& table;
    const ListSource& source;  ///< With its defaults.
    const ListColumns& columns;
    const TestColumns& tests;
    const Preset* preset;
    const ListContext& context;
};

/// "tested", "rows" or "universe".
std::string background_of(const RowTable& input);

/// One for each contrast, or none if every row counts.
std::vector<HitPicker> make_pickers(const RowTable& input, std::vector<std::string>& warnings);

/// The columns that may name experiments: those that have few values in the first rows, and no other use.
std::vector<std::size_t> suspect_groups(const RowTable& input);

/// Reads a plain list, a long table or a table of results, be it wide. Every row is used, or counted in a
/// note.
ListFile read_rows(const RowTable& input);

}  // namespace termcover
