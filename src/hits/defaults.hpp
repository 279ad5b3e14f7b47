#pragma once

#include "hits/list_file.hpp"
#include "hits/presets.hpp"
#include "hits/test_columns.hpp"

namespace termcover {

/// Whether the source says how to pick hits from the rows.
bool has_selection(const ListSource& source);

inline bool splits(const ListSource& source) {
    return source.split || !source.split_by.empty();
}

/// The column that a rule tests, as the rule names it.
std::string column_of_rule(const std::string& rule);

/// The source with what its preset, or else its header, says for the keys that it leaves open:
/// `group_column`, `keep`, `where`, `rank_by` and `split_by`.
ListSource with_defaults(ListSource source, const TableReader& table, const TestColumns& tests,
                         const Preset* fitting, ListRole role);

}  // namespace termcover
