#pragma once

#include "hits/list_file.hpp"

namespace termcover {

enum class ListShape { id_in_each_row, column_for_each_list, every_cell };

/// With no column that is called an id, the table is a plain list, a ranked list or a list in each column.
/// `is_result` says that it has the results of a test in its rows.
ListShape shape_without_names(TableReader& table, const ListSource& source, bool is_result,
                              const ListContext& context);

/// For a table in which every row is about to count. It throws if a column that is not `used` suggests that
/// only some rows should, or that they belong to several experiments.
void check_other_columns(const TableReader& table, const ListSource& source,
                         const std::vector<std::size_t>& used, bool has_groups, const ListContext& context);

}  // namespace termcover
