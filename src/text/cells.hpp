#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/strings.hpp"

// What the text of a table's cell means.

namespace termcover {

/// Without the spaces and quotes around it.
std::string_view clean_id(std::string_view text);

/// A column name without its letter case and punctuation, so that "Gene names" equals "gene.names".
std::string name_key(std::string_view name);

/// Whether a cell where an id belongs says "none". Letter case counts: `nan` and `na` are fly genes.
bool is_missing_id(std::string_view cell);

/// Whether a cell where a number or a label belongs says "none".
bool is_missing(std::string_view cell);

/// A number with a decimal point or comma, or an infinity. NaN for any other text.
double number_or_nan(std::string_view cell);

/// Nothing for NaN. It is inline, since g++ returns an optional through memory, which stalls a loop over
/// rows.
inline std::optional<double> unless_nan(double value) {
    return std::isnan(value) ? std::nullopt : std::optional(value);
}

inline std::optional<double> parse_number(std::string_view cell) {
    return unless_nan(number_or_nan(cell));
}

/// The natural logarithm of the absolute value, also of a number such as 1e-400 that no double can hold.
double log_magnitude(std::string_view cell);

/// Whether `mark` may as well group thousands as start the decimals, as in "1,234".
bool may_group_thousands(std::string_view cell, char mark);

/// Whether it is a date, as spreadsheets make of SEPT2 or MARCH1.
bool is_date(std::string_view cell);

/// The clean ids of a cell that holds several, between any of `separators`. Missing ones are left out.
void split_ids(std::string_view cell, std::string_view separators, std::vector<std::string_view>& ids);

/// The genes of a cell such as "GENE1;GENE2". Yeast's "ARG5,6" is one gene.
void split_genes(std::string_view cell, std::vector<std::string_view>& genes);

}  // namespace termcover
