#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/limits.hpp"
#include "termcover/table/row_source.hpp"

namespace termcover {

bool is_comment(const Row& row);

/// How the lines of one table are split.
struct Dialect {
    std::string file;
    char separator = '\t';
    std::size_t first_line = 1;                 ///< The lines above are a title or the header.
    std::size_t header_size = limits::columns;  ///< A row with more cells is an error.
    bool lenient = false;  ///< For trying a separator: comments are rows, bad quotes are text.
};

/// Some whole rows of a table.
class TextBlock : public RowBlock {
public:
    /// `text` ends in a line feed, and starts on `line` of the file. `dialect` outlives the block.
    TextBlock(std::string text, std::size_t line, const Dialect& dialect)
        : text_(std::move(text)), line_(line), dialect_(&dialect) {}

    /// The next row that is neither empty nor a comment, or null. Its cells last as long as the block.
    const Row* next() override;

private:
    void split_row();
    bool take_quoted_cell(std::size_t quote);

    std::string text_;
    std::size_t position_ = 0;
    std::size_t line_;
    const Dialect* dialect_;
    Row row_;
};

/// The length of the whole rows that `lines` starts with: a quoted cell may go on in lines yet to be read.
std::size_t whole_rows_size(std::string_view lines, char separator);

}  // namespace termcover
