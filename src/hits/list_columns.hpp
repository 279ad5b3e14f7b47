#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/table_reader.hpp"
#include "hits/list_file.hpp"
#include "hits/presets.hpp"

namespace termcover {

/// The names that the header of a table of ids may hold.
std::vector<std::string> list_column_names(const ListSource& source);

/// Whether the source says how to pick hits from the rows.
bool has_selection(const ListSource& source);

struct ListColumns {
    enum class Shape { rows, column_for_each_list, every_cell };

    Shape shape = Shape::rows;
    std::size_t id = 0;
    std::optional<std::size_t> gene;
    std::optional<std::size_t> group;
};

/// Works out what the source leaves open. It throws where a table could be read in two ways, and where hits
/// would be every row of a table of results.
ListColumns find_list_columns(TableReader& table, const ListSource& source, const Preset* preset,
                              const ListContext& context);

}  // namespace termcover
