#pragma once

#include <concepts>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
        text_ += '\n';
        row_open_ = false;
    }

    const std::string& text() const { return text_; }

private:
    void separate() {
        if (row_open_) {
            text_ += '\t';
        }
        row_open_ = true;
    }

    void put(std::string_view text);
    void put(double value);
    void put(Rounded number);
    void put(Verbatim formatted) { text_ += formatted.text; }
    void put_whole(long long value);

    template <std::integral Whole>
    void put(Whole value) {
        if constexpr (std::same_as<Whole, bool>) {
            text_ += value ? "TRUE" : "FALSE";
        } else {
            put_whole(static_cast<long long>(value));
        }
    }

    template <class Held>
    void put(const std::optional<Held>& value) {
        value ? put(*value) : put(Verbatim{"NA"});
    }

    std::string text_;
    bool row_open_ = false;
};

/// Stages a table. `write_item` adds the rows, any number of them, of one item. It is called from several
/// threads at once, and the rows land in the order of the items.
void write_table(OutputFolder& folder, const std::string& name, const std::vector<std::string>& columns,
                 std::size_t item_count, const std::function<void(std::size_t item, TsvWriter&)>& write_item);

}  // namespace termcover
