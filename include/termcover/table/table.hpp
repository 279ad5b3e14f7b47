#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

enum class ColumnType { text, number, integer, logical };

/// A named column of one type, in which any value can be missing. Integers and logical values (0 or 1) are
/// held as doubles, so that NaN marks a missing value in all three numeric types.
class Column {
public:
    /// `digits` is how many significant digits of a number are written to a file; 0 writes all.
    Column(std::string name, ColumnType type, int digits = 0);

    static Column of_texts(std::string name, const std::vector<std::string>& texts);
    static Column repeated(std::string name, std::string_view text, std::size_t rows);
    static Column of_numbers(std::string name, std::vector<double> numbers,
                             ColumnType type = ColumnType::number);

    const std::string& name() const { return name_; }
    ColumnType type() const { return type_; }
    int digits() const { return digits_; }
    std::size_t size() const { return type_ == ColumnType::text ? text_count_ : numbers_.size(); }

    void add_text(std::string_view text) {
        // With a predicate this is an inline loop, which for a short word is far quicker than memcmp.
        if (is_constant() && std::ranges::equal(text, letters_, std::equal_to())) {
            ++text_count_;
        } else {
            add_other_text(text);
        }
    }
    void add_number(double number) { numbers_.push_back(number); }
    void add_missing();
    void reserve(std::size_t rows) { numbers_.reserve(type_ == ColumnType::text ? 0 : rows); }
    /// Adds the values of a column of the same type.
    void append(const Column& more);

    /// Whether it is text with one value, which is not missing, in all of its rows. That is held only once.
    bool is_constant() const { return text_count_ > 0 && text_starts_.empty(); }
    bool is_missing(std::size_t row) const;
    /// The value of a text column, which is empty if it is missing.
    std::string_view text(std::size_t row) const {
        if (is_constant()) {
            return letters_;
        }
        return {letters_.data() + text_starts_[row], text_starts_[row + 1] - text_starts_[row]};
    }
    /// The value of a numeric column, which is NaN if it is missing.
    double number(std::size_t row) const { return numbers_[row]; }
    std::span<const double> numbers() const { return numbers_; }

private:
    void add_other_text(std::string_view text);
    void spell_out();

    std::string name_;
    ColumnType type_;
    int digits_;
    std::vector<double> numbers_;
    std::string letters_;  ///< All texts, end to end.
    std::size_t text_count_ = 0;
    std::vector<std::size_t> text_starts_;
    std::vector<bool> missing_texts_;  ///< Up to the last that is missing.
};

/// Columns of equal length, like a data frame. Inputs in memory and the tables of a result have this type.
/// An input in which no column has a name, such as a plain list of genes, has no header.
struct Table {
    std::vector<Column> columns;

    std::size_t row_count() const { return columns.empty() ? 0 : columns.front().size(); }
    /// The column of exactly this name. Throws InputError if there is none.
    const Column& operator[](std::string_view name) const;
    /// Adds the rows of a table with the same columns, so that a large table can be made in blocks.
    void append(const Table& block);
};

}  // namespace termcover
