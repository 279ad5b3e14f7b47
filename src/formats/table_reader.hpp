#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/table_layout.hpp"
#include "formats/text_stream.hpp"
#include "termcover/core/error.hpp"
#include "text/cells.hpp"

namespace termcover {

/// The one reader of tables: tab, comma, semicolon or space separated text, or an xlsx sheet. It finds the
/// separator and the header from the first lines, then streams the rows once, so a pipe will do.
///
///     TableReader table(file, {.known_columns = {"id", "score"}});
///     const std::size_t score = table.column("score");
///     table.for_each_row([&](const Row& row) { use(table.number(row, score)); });
class TableReader {
public:
    explicit TableReader(const std::filesystem::path& file, const TableOptions& options = {});

    const std::filesystem::path& file() const { return layout_.dialect.file; }
    char separator() const { return layout_.dialect.separator; }
    /// Empty if no row stands out as one. R's column of row names is called "".
    const std::vector<std::string>& header() const { return layout_.header; }
    /// Up to a thousand of the first rows, to recognise a format by. They are streamed like the rest.
    const std::vector<Row>& sample() const { return layout_.sample; }
    std::size_t column_count() const { return column_count_; }

    /// Takes the first row as the header if none was found, for a caller that knows there is one.
    void require_header();
    /// Reads the file as one column of whole lines, with no header.
    void read_as_list();
    /// Reads a header that was only guessed as a row, and allows rows of any length.
    void read_as_ragged();

    /// The column of this name, or else of this name in another letter case or punctuation.
    std::optional<std::size_t> find_column(std::string_view name) const;
    /// The first of `names` that the header has.
    std::optional<std::size_t> find_any_column(const std::vector<std::string>& names) const;
    /// By name or by number from 1. The error lists the columns, and names the config `key` if there is one.
    std::size_t column(std::string_view name, std::string_view key = {}) const;
    /// Its name, or its number where it has none.
    std::string column_name(std::size_t column) const;
    /// "its columns are ...", for a message.
    std::string describe_columns() const;

    /// Nothing for a missing value; an InputError with the line for a cell that is no number.
    std::optional<double> number(const Row& row, std::size_t column) const {
        return unless_nan(checked_number(row, column));
    }

    /// Calls `use` for each row in order, while the next block is being read.
    void for_each_row(const std::function<void(const Row&)>& use);

    /// Calls `parse` for many blocks at once, then the step that each call returns, one at a time and in the
    /// file's order. A block and its cells last until its step ends. The first error in the file is thrown.
    using Step = std::function<void()>;
    void for_each_block(const std::function<Step(RowBlock&)>& parse);

    /// The file with its checksum, once the rows are read.
    InputFile record() const { return stream_.record(); }

    InputError error(const Row& row, const std::string& message) const { return {file(), row.line, message}; }

private:
    double checked_number(const Row& row, std::size_t column) const;
    std::optional<RowBlock> next_block();
    void study_sample();

    TextStream stream_;
    std::string unread_;
    std::size_t unread_line_ = 1;
    TableLayout layout_;
    std::size_t column_count_ = 0;
    std::vector<char> has_decimal_commas_;  ///< By column.
    bool comma_is_decimal_ = false;
};

}  // namespace termcover
