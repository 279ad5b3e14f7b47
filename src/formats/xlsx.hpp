#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

inline bool is_workbook(std::string_view first_bytes) {
    return first_bytes.starts_with("PK\x03\x04");
}

/// One sheet as tab-separated lines, a line for each row. `sheet` may be empty if `sheet_names` has only one.
std::string sheet_as_text(const std::filesystem::path& file, std::string_view bytes,
                          const std::string& sheet);

/// The visible sheets that have cells, without those such as "Legend" that only explain the others.
std::vector<std::string> sheet_names(const std::filesystem::path& file);

}  // namespace termcover
