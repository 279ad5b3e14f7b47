#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "termcover/table/table.hpp"

namespace termcover {

/// Rows of a table that R's read.delim and pandas.read_csv load whole, and in which text stays text for a
/// spreadsheet. A missing number is NA.
class TsvWriter {
public:
    /// Adds text cells to the open row, which `row` ends.
    void cells(const auto&... texts) { ((separate(), put(std::string_view(texts))), ...); }

    void row() {
        append('\n');
        row_open_ = false;
    }

    void add_header(const Table& table);
    void add_rows(const Table& table);

    /// Valid until the next cell.
    std::string_view view() const { return {buffer_.data(), size_}; }
    std::string text() const { return std::string(view()); }

private:
    /// Where up to `bytes` more can be written. Appending to a std::string would cost a call for each cell.
    char* room(std::size_t bytes) {
        if (size_ + bytes > buffer_.size()) {
            buffer_.resize(2 * (size_ + bytes));
        }
        return buffer_.data() + size_;
    }

    void end_at(const char* end) { size_ = end - buffer_.data(); }
    void append(char letter) { end_at(std::fill_n(room(1), 1, letter)); }
    void append(std::string_view text) { end_at(std::copy(text.begin(), text.end(), room(text.size()))); }

    void separate() {
        if (row_open_) {
            append('\t');
        }
        row_open_ = true;
    }

    void put(std::string_view text);
    void put(double value);
    void put_number(const Column& column, double value);

    std::string buffer_;
    std::size_t size_ = 0;
    bool row_open_ = false;
};

}  // namespace termcover
