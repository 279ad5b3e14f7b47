#pragma once

#include <algorithm>
#include <cmath>
#include <concepts>
#include <functional>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "termcover/report/result_file.hpp"

namespace termcover {

/// Makes a table with a row for each item. One call defines a column: its name, its value, and through the
/// value its type. An empty optional and NaN are missing.
///
///     Columns columns(terms);
///     columns.add("term", &Term::id);
///     columns.add("length", [](const Term& term) { return term.name.size(); });
///     return columns.table();
template <class Items>
class Columns {
public:
    /// The items must outlive this object.
    explicit Columns(const Items& items) : items_(items) {}
    explicit Columns(const Items&&) = delete;

    /// `digits` is how many significant digits of a number are written to a file; 0 writes all.
    template <class Value>
    Columns& add(std::string name, Value value, int digits = 0) {
        using Cell = std::remove_cvref_t<std::invoke_result_t<Value&, decltype(*std::begin(items_))>>;
        Column& column = table_.columns.emplace_back(std::move(name), type_of<Cell>(), digits);
        column.reserve(std::size(items_));
        for (const auto& item : items_) {
            put(column, std::invoke(value, item));
        }
        return *this;
    }

    /// Hands the table over.
    Table table() { return std::move(table_); }

private:
    template <class Cell>
    static constexpr ColumnType type_of() {
        if constexpr (requires(const Cell& cell) { cell.has_value(); }) {
            return type_of<typename Cell::value_type>();
        } else if constexpr (std::same_as<Cell, bool>) {
            return ColumnType::logical;
        } else if constexpr (std::is_arithmetic_v<Cell>) {
            return std::integral<Cell> ? ColumnType::integer : ColumnType::number;
        } else {
            return ColumnType::text;
        }
    }

    template <class Cell>
    static void put(Column& column, const Cell& cell) {
        if constexpr (requires { cell.has_value(); }) {
            cell ? put(column, *cell) : column.add_missing();
        } else if constexpr (std::is_arithmetic_v<Cell>) {
            column.add_number(static_cast<double>(cell));
        } else {
            column.add_text(cell);
        }
    }

    const Items& items_;
    Table table_;
};

/// The value where `present` holds, and else a missing one.
template <class Value>
std::optional<Value> only_if(bool present, Value value) {
    return present ? std::optional(std::move(value)) : std::nullopt;
}

/// The positions from `first` up to `last`, which is left out, as items for Columns.
template <class Position = std::size_t>
std::vector<Position> positions(std::size_t first, std::size_t last) {
    std::vector<Position> all(last - first);
    std::iota(all.begin(), all.end(), Position(first));
    return all;
}

/// A table whose rows come from `count` items. `make(first, last)` gives those of up to `per_block` items.
template <class Make>
TableBlocks in_blocks(std::size_t count, std::size_t per_block, Make make) {
    return {std::max<std::size_t>((count + per_block - 1) / per_block, 1), [=](std::size_t block) {
                return make(block * per_block, std::min(count, (block + 1) * per_block));
            }};
}

}  // namespace termcover
