#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hits/list_file.hpp"
#include "hits/test_columns.hpp"

namespace termcover {

/// The columns of one test. A wide table has several tests side by side, and any other table has one.
struct ContrastColumns {
    std::string label;               ///< Empty unless the table is wide.
    std::vector<std::string> rules;  ///< Those of `where`, with this contrast's columns in place of patterns.
    std::optional<std::size_t> order;  ///< The column of `rank_by`.
    bool highest_first = true;
    bool absolute = false;
    std::optional<std::size_t> effect;
    std::optional<TestValue> effect_kind;  ///< Nothing if its name does not tell.
    std::optional<std::size_t> p;
    std::optional<std::size_t> adjusted_p;
};

/// Pairs up the columns by their labels. A column that nearly fits is named in `warnings`.
std::vector<ContrastColumns> find_contrasts(const TableReader& table, const TestColumns& tests,
                                            const ListSource& source, ListRole role,
                                            std::vector<std::string>& warnings);

}  // namespace termcover
