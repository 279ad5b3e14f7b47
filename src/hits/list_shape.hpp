#pragma once

#include "hits/list_columns.hpp"

namespace termcover {

/// A table may stand some columns in from the edge of its sheet.
std::size_t first_filled_column(const TableReader& table);

/// With no column that is called an id, the table is a plain list, a ranked list or a list in each column.
/// `is_result` says that hits are to be picked from its rows.
ListColumns::Shape shape_without_names(TableReader& table, const ListSource& source, bool is_result,
                                       const ListContext& context);

}  // namespace termcover
