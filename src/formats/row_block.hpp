#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "formats/limits.hpp"

namespace termcover {

/// The cells of one row, without the spaces and quotes around them. They point into the row's block.
struct Row {
    std::vector<std::string_view> cells;
    std::size_t line = 0;

    /// Empty past the end of a short row.
    std::string_view operator[](std::size_t column) const {
        return column < cells.size() ? cells[column] : std::string_view();
    }

    /// The number of cells that are not empty.
    std::size_t filled() const;
    /// The number of cells up to the last that is not empty.
    std::size_t width() const;
    bool is_comment() const;
    std::vector<std::string> texts() const { return {cells.begin(), cells.end()}; }
};

/// How the lines of one table are split.
struct Dialect {
    std::filesystem::path file;
    char separator = '\t';
    std::size_t first_line = 1;                 ///< The lines above are a title or the header.
    std::size_t header_size = limits::columns;  ///< A row with more cells is an error.
    bool lenient = false;  ///< For trying a separator: comments are rows, bad quotes are text.
};

/// Some whole rows of a table.
class RowBlock {
public:
    /// `text` ends in a line feed, and starts on `line` of the file. `dialect` outlives the block.
    RowBlock(std::string text, std::size_t line, const Dialect& dialect)
        : text_(std::move(text)), line_(line), dialect_(&dialect) {}

    /// The next row that is neither empty nor a comment, or null. Its cells last as long as the block.
    const Row* next();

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
