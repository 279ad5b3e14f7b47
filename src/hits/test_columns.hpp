#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hits/test_names.hpp"
#include "termcover/table/table_reader.hpp"

namespace termcover {

/// Columns whose names differ only in their labels, in the table's order.
using ColumnFamily = std::vector<LabelledColumn>;

const LabelledColumn* with_key(const ColumnFamily& family, std::string_view key);

/// The columns of a header that hold the results of tests, as their names tell.
class TestColumns {
public:
    explicit TestColumns(const TableReader& table);

    /// Whether the table has a column of this name, number or pattern.
    bool has(const std::string& name) const;
    /// What the name of a column says, or null.
    const TestColumn* at(std::size_t position) const;
    /// The columns that fit a pattern such as "P value {}".
    ColumnFamily matching(std::string_view pattern) const;
    /// Of the families that hold one of `values`, the one that shares most labels with `others`.
    ColumnFamily beside(const ColumnFamily& others, const std::vector<TestValue>& values) const;
    ColumnFamily effects_beside(const ColumnFamily& others) const {
        return beside(others, {TestValue::log_effect, TestValue::ratio});
    }

    /// The table's one column of effects, if it has no other.
    std::optional<std::size_t> only_effect() const;

    /// The one column of adjusted p-values, if it stands beside the one column of raw ones.
    std::optional<std::size_t> only_adjusted_p() const;

    struct Pairing {
        std::string pattern;  ///< A plain name if the table has one such column.
        std::size_t pair_count = 0;
    };

    /// The family of this value that has effects beside it, if no other has as many.
    std::optional<Pairing> paired(TestValue value) const;

private:
    ColumnFamily family(std::size_t stem) const;

    const TableReader& table_;
    std::vector<TestColumn> named_;
};

}  // namespace termcover
