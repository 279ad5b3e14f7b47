#pragma once

#include "hits/list_columns.hpp"

namespace termcover {

/// Reads a table with an id in each row: a plain list, a long table or a table of results.
void read_rows(TableReader& table, const ListSource& source, const ListColumns& columns, const Preset* preset,
               ListRole role, ListFile& result);

}  // namespace termcover
