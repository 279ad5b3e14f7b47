#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hits/list_shape.hpp"
#include "hits/presets.hpp"

namespace termcover {

/// The names that the header of a table of ids may hold.
std::vector<std::string> list_column_names(const ListSource& source);

struct ListColumns {
    ListShape shape = ListShape::id_in_each_row;
    std::size_t id = 0;
    std::optional<std::size_t> gene;
    std::vector<std::size_t> groups;  ///< Together they name the experiment of a row.
};

/// Works out what the source leaves open. It throws where a table could be read in two ways, and where hits
/// would be every row of a table of results.
ListColumns find_list_columns(TableReader& table, const ListSource& source, const Preset* preset,
                              const ListContext& context);

}  // namespace termcover
