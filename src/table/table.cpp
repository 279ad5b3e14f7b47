#include "termcover/table/table.hpp"

#include <fmt/core.h>

#include <cassert>
#include <cmath>
#include <utility>

#include "termcover/core/error.hpp"
#include "text/strings.hpp"

namespace termcover {

Column::Column(std::string name, ColumnType type, int digits)
    : name_(std::move(name)), type_(type), digits_(digits) {}

Column Column::of_texts(std::string name, const std::vector<std::string>& texts) {
    Column column(std::move(name), ColumnType::text);
    for (const std::string& text : texts) {
        column.add_text(text);
    }
    return column;
}

Column Column::repeated(std::string name, std::string_view text, std::size_t rows) {
    Column column(std::move(name), ColumnType::text);
    column.letters_ = rows > 0 ? text : "";
    column.text_count_ = rows;
    return column;
}

Column Column::of_numbers(std::string name, std::vector<double> numbers, ColumnType type) {
    assert(type != ColumnType::text);
    Column column(std::move(name), type);
    column.numbers_ = std::move(numbers);
    return column;
}

void Column::spell_out() {
    if (text_starts_.empty()) {
        const std::string text = std::exchange(letters_, {});
        text_starts_.push_back(0);
        for (std::size_t row = 0; row < text_count_; ++row) {
            text_starts_.push_back((letters_ += text).size());
        }
    }
}

void Column::add_other_text(std::string_view text) {
    assert(type_ == ColumnType::text);
    if (text_count_ > 0) {
        spell_out();
        text_starts_.push_back(letters_.size() + text.size());
    }
    letters_ += text;
    ++text_count_;
}

void Column::add_missing() {
    if (type_ == ColumnType::text) {
        add_text("");
        spell_out();
        missing_texts_.resize(text_count_);
        missing_texts_.back() = true;
    } else {
        add_number(NAN);
    }
}

void Column::append(const Column& more) {
    assert(type_ == more.type_);
    numbers_.insert(numbers_.end(), more.numbers_.begin(), more.numbers_.end());
    for (std::size_t row = 0; row < more.text_count_; ++row) {
        more.is_missing(row) ? add_missing() : add_text(more.text(row));
    }
}

bool Column::is_missing(std::size_t row) const {
    return type_ == ColumnType::text ? row < missing_texts_.size() && missing_texts_[row]
                                     : std::isnan(numbers_[row]);
}

const Column& Table::operator[](std::string_view name) const {
    std::vector<std::string> names;
    for (const Column& column : columns) {
        if (column.name() == name) {
            return column;
        }
        names.push_back(column.name());
    }
    throw InputError(
        fmt::format("the table has no column \"{}\"; its columns are {}", name, quoted_list(names, 30)));
}

void Table::append(const Table& block) {
    assert(columns.size() == block.columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        columns[column].append(block.columns[column]);
    }
}

}  // namespace termcover
