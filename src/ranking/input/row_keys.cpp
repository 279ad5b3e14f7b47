#include "ranking/input/row_keys.hpp"

#include <fmt/core.h>

#include "text/cells.hpp"

namespace termcover {

std::string_view key_of(const TableReader& table, const Row& row, std::span<const std::size_t> columns,
                        bool is_id, std::string& buffer) {
    buffer.clear();
    for (const std::size_t column : columns) {
        const std::string_view cell = clean_id(row[column]);
        if (is_id ? is_missing_id(cell) : cell.empty()) {
            throw table.error(row, fmt::format(R"(column "{}" has no value; fill it in, or remove the row)",
                                               table.column_name(column)));
        }
        if (columns.size() == 1) {
            return cell;
        }
        if (!buffer.empty()) {
            buffer += '/';
        }
        for (const char letter : cell) {
            if (letter == '/' || letter == '\\') {
                buffer += '\\';
            }
            buffer += letter;
        }
    }
    return buffer;
}

}  // namespace termcover
