#pragma once

#include <string>

#include "termcover/table/table_reader.hpp"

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

}  // namespace termcover
