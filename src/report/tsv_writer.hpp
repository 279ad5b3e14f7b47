#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "termcover/table/table.hpp"

namespace termcover {

class OutputFolder;

/// A number with at most this many significant digits.
struct Rounded {
    double value;
    int digits = 6;
};

/// Cells that are formatted already: a number, or what another TsvWriter holds.
struct Verbatim {
    std::string_view text;
};

/// Rows of a table that R's read.delim and pandas.read_csv load whole, and in which text stays text for a
/// spreadsheet. A double is written in full; NaN and an empty optional are NA.
class TsvWriter {
public:
    /// Adds cells to the open row.
    template <class... Cells>
    TsvWriter& cells(const Cells&... values) {
        ((separate(), put(values)), ...);
        return *this;
    }

    /// Adds cells, if any, and ends the row.
    template <class... Cells>
    void row(const Cells&... values) {
        cells(values...);
        append('\n');
        row_open_ = false;
    }

    void add_header(const Table& table);
    void add_rows(const Table& table);

    void clear() {
        size_ = 0;
        row_open_ = false;
    }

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
    void put(Rounded number);
    void put(Verbatim formatted) { append(formatted.text); }
    void put_whole(long long value);
    void put_number(const Column& column, double value);

    template <std::integral Whole>
    void put(Whole value) {
        if constexpr (std::same_as<Whole, bool>) {
            append(value ? "TRUE" : "FALSE");
        } else {
            put_whole(static_cast<long long>(value));
        }
    }

    template <class Held>
    void put(const std::optional<Held>& value) {
        value ? put(*value) : put(Verbatim{"NA"});
    }

    std::string buffer_;
    std::size_t size_ = 0;
    bool row_open_ = false;
};

/// Stages a table. `write_item` adds the rows, any number of them, of one item. It is called from several
/// threads at once, and the rows land in the order of the items.
void write_table(OutputFolder& folder, const std::string& name, const std::vector<std::string>& columns,
                 std::size_t item_count, const std::function<void(std::size_t item, TsvWriter&)>& write_item);

}  // namespace termcover
