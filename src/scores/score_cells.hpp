#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "termcover/table/table_reader.hpp"

// What the cells of another tool's results mean.

namespace termcover {

enum class RowSign { none, up, down, enriched, depleted };

/// Whether it is a number from 0 to 1, or a bound such as "< 1e-30".
bool is_probability(std::string_view cell);

/// The natural logarithm: minus infinity for 0, and 0 for a missing value.
double log_probability(const TableReader& table, const Row& row, std::size_t column);

/// Nothing unless it is a word or mark for a direction, such as "Down", "-1" or GOATOOLS's "p".
std::optional<RowSign> direction_of_word(std::string_view cell);

/// From a word, or from the sign of a number.
RowSign direction_in(const TableReader& table, const Row& row, std::size_t column);

/// The genes of a cell, however the tool, R or Python wrote the list. `column` is the name of its column.
void split_gene_list(std::string_view cell, std::string_view column, std::vector<std::string_view>& genes);

}  // namespace termcover
