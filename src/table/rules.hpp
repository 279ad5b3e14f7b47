#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "termcover/table/table_reader.hpp"

namespace termcover {

/// A column as a rule or a ranking names it: "padj", "abs(logFC)" or "|logFC|".
struct Operand {
    std::string column;
    bool absolute = false;
};

Operand parse_operand(std::string_view text);

/// Tests on the cells of a row, such as "padj < 0.05" or "Organism == Human", that must all hold.
class Rules {
public:
    /// `key` is the config key that errors name.
    Rules(const TableReader& table, const std::vector<std::string>& texts, std::string_view key);

    /// For the choice of hits. It is nothing if a value that a rule needs is missing, also under "!=".
    std::optional<bool> test(const Row& row) const { return test(row, true); }
    /// For a filter. A row with no value passes "!=", as an empty qualifier passes "Qualifier != NOT".
    bool passes(const Row& row) const { return rules_.empty() || test(row, false).value_or(false); }

    /// The column of each rule.
    std::vector<std::size_t> columns() const;

    /// Adds the names of the columns that the rules use.
    static void add_columns(const std::vector<std::string>& texts, std::vector<std::string>& names);

private:
    struct Rule {
        Operand operand;
        bool if_less = false;
        bool if_equal = false;
        bool if_greater = false;
        std::string text;
        std::optional<double> number;
        std::size_t column = 0;
    };

    static Rule parse(std::string_view text);
    std::optional<bool> test(const Row& row, bool needs_values) const;

    const TableReader* table_;
    std::vector<Rule> rules_;
};

}  // namespace termcover
