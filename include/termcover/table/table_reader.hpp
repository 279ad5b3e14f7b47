#pragma once

#include <cmath>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "termcover/core/error.hpp"
#include "termcover/table/row_source.hpp"

namespace termcover {

/// A file or table that was read, and the checksum of its content.
struct InputFile {
    std::string path;
    std::string checksum;
};

/// What helps to find the table in a file. A table in memory needs none of it.
struct TableOptions {
    /// Names that the header may hold. They tell the header from a title above it, and settle the separator.
    std::vector<std::string> known_columns;
    std::string sheet;
    bool may_be_list = false;  ///< The file may have one column, whose cells may hold ";".
    bool ragged = false;       ///< Rows differ in length and there is no header, as in GMT.
    bool whole_lines = false;  ///< Each line is one cell, and none is a header or a comment, as in OBO.
};

/// Reads a table once, in blocks of rows, so that a file never has to fit in memory. Every input is built
/// through it, whether it is a file or a Table.
///
///     TableReader table = sources.open(name, {.known_columns = {"id", "score"}});
///     const std::size_t score = table.column("score");
///     table.for_each_row([&](const Row& row) { use(table.number(row, score)); });
class TableReader {
public:
    explicit TableReader(std::unique_ptr<RowSource> rows);

    const std::string& source() const { return head_->source; }
    const std::string& stem() const { return head_->stem; }
    const std::string& extension() const { return head_->extension; }
    char separator() const { return head_->separator; }
    const std::vector<std::string>& preamble() const { return head_->preamble; }
    /// Empty if the table has none. R's column of row names is called "".
    const std::vector<std::string>& header() const { return head_->header; }
    /// Up to a thousand of the first rows, to recognise a format by. They are streamed like the rest.
    const std::vector<Row>& sample() const { return head_->sample; }
    std::size_t expected_rows() const { return head_->expected_rows; }
    std::size_t column_count() const { return column_count_; }

    /// Takes a file's first row as the header if none was found, for a caller that knows there is one.
    void require_header() { reshape(RowSource::Shape::with_header); }
    /// Reads a file as one column of whole lines, with no header.
    void read_as_list() { reshape(RowSource::Shape::list); }
    /// Reads a file's header that was only guessed as a row, and allows rows of any length.
    void read_as_ragged() { reshape(RowSource::Shape::ragged); }
    /// Promises that only `number` reads this column, so that numbers in memory need not be written as text.
    void skip_text(std::size_t column) { rows_->skip_text(column); }

    /// The column of this name, or else of this name in another letter case or punctuation.
    std::optional<std::size_t> find_column(std::string_view name) const;
    /// The first of `names` that the header has.
    std::optional<std::size_t> find_any_column(const std::vector<std::string>& names) const;
    /// By name or by number from 1. The error lists the columns, and names the source's `key` if it is given.
    std::size_t column(std::string_view name, std::string_view key = {}) const;
    /// Its name, or its number where it has none.
    std::string column_name(std::size_t column) const;
    /// "its columns are ...", for a message.
    std::string describe_columns() const;

    /// Nothing for a missing value; an InputError with the line for a cell that is no number.
    std::optional<double> number(const Row& row, std::size_t column) const {
        const double value = checked_number(row, column);
        return std::isnan(value) ? std::nullopt : std::optional(value);
    }

    /// Has `check` called before each block is read, from any thread. It can throw to end the reading.
    void before_each_block(std::function<void()> check) { before_block_ = std::move(check); }

    /// Calls `use` for each row in order, while the next block is being read.
    void for_each_row(const std::function<void(const Row&)>& use);

    /// Calls `parse` for many blocks at once, then the step that each call returns, one at a time and in the
    /// table's order. A block and its cells last until its step ends. The first error in the table is thrown.
    using Step = std::function<void()>;
    void for_each_block(const std::function<Step(RowBlock&)>& parse);

    /// The source with its checksum, once the rows are read.
    InputFile record() const { return {source(), rows_->checksum()}; }
    /// Sentences for the user on lines among the rows that were not read as rows, once the rows are read.
    std::vector<std::string> notes() const { return rows_->notes(); }

    InputError error(const Row& row, const std::string& message) const {
        return {source(), row.line, message};
    }

private:
    double checked_number(const Row& row, std::size_t column) const;
    void reshape(RowSource::Shape shape);
    void study_sample();

    std::unique_ptr<RowSource> rows_;
    const TableHead* head_;
    std::function<void()> before_block_ = [] {};
    std::size_t column_count_ = 0;
    std::vector<char> has_decimal_commas_;  ///< By column.
    bool comma_is_decimal_ = false;
};

}  // namespace termcover
