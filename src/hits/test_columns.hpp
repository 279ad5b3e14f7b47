#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "termcover/table/table_reader.hpp"

namespace termcover {

/// What a column says about a test. A ratio may or may not be a logarithm; only its values can tell.
enum class TestValue { adjusted_p, p, log_effect, ratio, statistic };

/// A column of one contrast: "logFC_A_vs_B" has the label "A_vs_B", and "logFC" has none.
struct LabelledColumn {
    std::size_t position = 0;
    std::string label;
    std::string key;  ///< The label without its letter case and punctuation.
};

/// Columns whose names differ only in their labels, in the table's order.
using ColumnFamily = std::vector<LabelledColumn>;

const LabelledColumn* with_key(const ColumnFamily& family, std::string_view key);

inline bool is_pattern(std::string_view name) {
    return name.find("{}") != std::string_view::npos;
}

/// The columns of a header that hold the results of tests, as their names tell.
class TestColumns {
public:
    struct Named {
        LabelledColumn column;
        TestValue value;
        std::string pattern;  ///< Its name with "{}" for the label.
        std::size_t stem;     ///< The same for a family, and lower for a more usual name.
    };

    explicit TestColumns(const TableReader& table);

    /// Whether the table has a column of this name, number or pattern.
    bool has(const std::string& name) const;
    /// What the name of a column says, or null.
    const Named* at(std::size_t position) const;
    /// The columns that fit a pattern such as "P value {}".
    ColumnFamily matching(std::string_view pattern) const;
    /// Of the families that hold one of `values`, the one that shares most labels with `others`.
    ColumnFamily beside(const ColumnFamily& others, const std::vector<TestValue>& values) const;
    ColumnFamily effects_beside(const ColumnFamily& others) const {
        return beside(others, {TestValue::log_effect, TestValue::ratio});
    }

    /// The table's one column of effects, if it has no other.
    std::optional<std::size_t> only_effect() const;

    struct Pairing {
        std::string pattern;  ///< A plain name if the table has one such column.
        std::size_t pair_count = 0;
    };

    /// The family of this value that has effects beside it, if no other has as many.
    std::optional<Pairing> paired(TestValue value) const;

private:
    ColumnFamily family(std::size_t stem) const;

    const TableReader& table_;
    std::vector<Named> named_;
};

/// The usual names of such columns, to find a header by.
std::vector<std::string> test_column_names();

}  // namespace termcover
