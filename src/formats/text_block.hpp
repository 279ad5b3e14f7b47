#pragma once

#include <cstddef>
#include <mutex>
#include <string>
#include <string_view>

#include "formats/limits.hpp"
#include "termcover/table/row_source.hpp"

namespace termcover {

/// How the lines of one table are split.
struct Dialect {
    std::string file;
    char separator = '\t';        ///< A line feed makes each line one cell, with no quotes or comments.
    std::size_t first_line = 1;   ///< The lines above are a title or the header.
    std::size_t header_size = 0;  ///< A row with more cells is an error. It is 0 if there is no header.
};

/// Whether a row is a comment. Under a header, a row that fills the table's columns is data, whatever it
/// starts with.
bool is_comment(const Row& row, std::size_t header_size = 0);

/// Counts the comments among the rows of a table, from any thread.
struct CommentCount {
    std::mutex mutex;
    std::size_t count = 0;
    std::size_t first_line = 0;

    void add(std::size_t line);
};

/// Some whole rows of a table.
class TextBlock : public RowBlock {
public:
    /// `text` ends in a line feed, and starts on `line` of the file. `dialect` and `comments` outlive the
    /// block. With no `comments`, the block only tries the dialect: comments are rows, and nothing is
    /// refused.
    TextBlock(std::string text, std::size_t line, const Dialect& dialect, CommentCount* comments = nullptr);

    /// The next row that is neither empty nor a comment, or null. Its cells last as long as the block.
    const Row* next() override;

private:
    void split_row();
    bool take_quoted_cell(std::size_t quote);
    bool spans_whole_rows(std::size_t quote, std::size_t closing) const;
    std::string_view lines() const { return {text_.data(), size_}; }

    std::string text_;
    std::size_t size_;  ///< Without the padding at the end of `text_`.
    std::size_t position_ = 0;
    std::size_t line_;
    const Dialect* dialect_;
    CommentCount* comments_;
    Row row_;
};

/// The length of the whole rows that `lines` starts with: a quoted cell may go on in lines yet to be read.
std::size_t whole_rows_size(std::string_view lines, char separator);

}  // namespace termcover
