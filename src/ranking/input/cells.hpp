#pragma once

#include <span>
#include <string>

#include "termcover/table/table_reader.hpp"

// The cells of a row as a label, a score or a key.

namespace termcover {

/// What the labels of some rows showed, where the user named the positive one.
struct LabelsSeen {
    bool positive = false;
    std::string negative;  ///< The first that is neither positive nor missing.
    std::string blank_file;
    std::size_t blank_line = 0;  ///< Of the first missing label.

    /// Takes in what later rows showed.
    void add(const LabelsSeen& later);
    /// Throws if no row is positive, or if a missing label may mean "not tested" and not "negative".
    void check(const std::string& column, const std::string& positive_label) const;
};

/// Whether the row is a positive. With no `positive_label`, the cell must say yes or no in a usual way.
bool read_label(const TableReader& table, const Row& row, std::size_t column,
                const std::string& positive_label, LabelsSeen& seen);

/// P-values such as 1e-400 and 1e-350 are both 0 as doubles. To keep their order, everything below the least
/// normal double is spread over the subnormal numbers by its logarithm.
double read_score(const TableReader& table, const Row& row, std::size_t column);

/// The cells of `columns` as one name. Several are joined by "/" in `buffer`, escaped so that different cells
/// never give the same name. An empty cell is an InputError, and so is "NA" and its like if `is_id`.
std::string_view key_of(const TableReader& table, const Row& row, std::span<const std::size_t> columns,
                        bool is_id, std::string& buffer);

}  // namespace termcover
