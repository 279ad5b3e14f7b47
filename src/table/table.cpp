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

Column Column::of_numbers(std::string name, std::vector<double> numbers, ColumnType type) {
    assert(type != ColumnType::text);
    Column column(std::move(name), type);
    column.numbers_ = std::move(numbers);
    return column;
}

void Column::add_text(std::string_view text) {
    assert(type_ == ColumnType::text);
    letters_ += text;
    text_starts_.push_back(letters_.size());
    missing_texts_.push_back(false);
}

void Column::add_number(double number) {
    assert(type_ != ColumnType::text);
    numbers_.push_back(number);
}

void Column::add_missing() {
    if (type_ == ColumnType::text) {
        add_text("");
        missing_texts_.back() = true;
    } else {
        add_number(NAN);
    }
}

void Column::append(const Column& more) {
    assert(type_ == more.type_);
    numbers_.insert(numbers_.end(), more.numbers_.begin(), more.numbers_.end());
    for (std::size_t row = 1; row < more.text_starts_.size(); ++row) {
        text_starts_.push_back(letters_.size() + more.text_starts_[row]);
    }
    letters_ += more.letters_;
    missing_texts_.insert(missing_texts_.end(), more.missing_texts_.begin(), more.missing_texts_.end());
}

bool Column::is_missing(std::size_t row) const {
    return type_ == ColumnType::text ? missing_texts_[row] : std::isnan(numbers_[row]);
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
