#pragma once

#include <memory>
#include <string>
#include <vector>

#include "formats/text_block.hpp"
#include "termcover/table/table_reader.hpp"

namespace termcover {

/// What the first lines of a table show.
struct TableLayout : TableHead {
    Dialect dialect;
    std::unique_ptr<RowBlock> sample_text;
    std::size_t known_names = 0;  ///< In the header.
    std::size_t titles = 0;       ///< The lines above the table that are neither empty nor comments.
    std::vector<Row> comments;    ///< Those among the sample's rows, which a header may show to be data.

    /// Makes the sample's first row the header.
    void take_header();
};

TableLayout find_layout(const std::string& file, std::string_view first_lines, const TableOptions& options);
/// The layout of a file in which only a tab can separate cells.
TableLayout find_list_layout(const std::string& file, std::string_view first_lines);

}  // namespace termcover
