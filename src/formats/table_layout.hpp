#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/row_block.hpp"

namespace termcover {

struct TableOptions {
    /// Names that the header may hold. They tell the header from a title above it, and settle the separator.
    std::vector<std::string> known_columns;
    std::string sheet;
    bool may_be_list = false;  ///< The file may have one column, whose cells may hold ";".
    bool ragged = false;       ///< Rows differ in length and there is no header, as in GMT.
    bool only_tabs = false;
};

/// What the first lines of a table show.
struct TableLayout {
    Dialect dialect;
    std::vector<std::string> header;  ///< Empty if there is none.
    std::vector<Row> sample;          ///< The first rows below the title and the header.
    std::unique_ptr<RowBlock> sample_text;
    std::size_t known_names = 0;  ///< In the header.

    /// Makes the sample's first row the header.
    void take_header();
};

TableLayout find_layout(const std::filesystem::path& file, std::string_view first_lines,
                        const TableOptions& options);

}  // namespace termcover
