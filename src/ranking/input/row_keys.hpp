#pragma once

#include <span>
#include <string>
#include <string_view>

#include "termcover/table/table_reader.hpp"

namespace termcover {

/// The cells of `columns` as one name. Several are joined by "/" in `buffer`, escaped so that different cells
/// never give the same name. An empty cell is an InputError, and so is "NA" and its like if `is_id`.
std::string_view key_of(const TableReader& table, const Row& row, std::span<const std::size_t> columns,
                        bool is_id, std::string& buffer);

}  // namespace termcover
