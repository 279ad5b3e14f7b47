#include "table/rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "text/cells.hpp"

namespace termcover {

Operand parse_operand(std::string_view text) {
    text = trimmed(text);
    const bool in_abs = text.starts_with("abs(") && text.ends_with(')');
    const bool in_bars = text.size() > 2 && text.starts_with('|') && text.ends_with('|');
    if (in_abs || in_bars) {
        text.remove_prefix(in_abs ? 4 : 1);
        text.remove_suffix(1);
    }
    return {std::string(clean_id(text)), in_abs || in_bars};
}

Rules::Rule Rules::parse(std::string_view text) {
    text = trimmed(text);
    const std::size_t name_end =
        text.starts_with('"') || text.starts_with('\'') ? text.find(text.front(), 1) : 0;
    const std::size_t start = std::min(text.find_first_of("<>=!", name_end), text.size());
    const std::string_view sign = text.substr(start, text.substr(start).find('=', 1) == 1 ? 2 : 1);
    const std::string_view value = clean_id(text.substr(start + sign.size()));
    Rule rule{parse_operand(text.substr(0, start)),
              sign.starts_with('<') || sign == "!=",
              sign.ends_with('=') && sign != "!=",
              sign.starts_with('>') || sign == "!=",
              lower_case(value),
              parse_number(value)};
    const bool needs_number = rule.if_less != rule.if_greater || rule.operand.absolute;
    const bool joins_rules = !rule.number && value.find_first_of("<>=") != std::string_view::npos &&
                             value == trimmed(text.substr(start + sign.size()));
    if (sign.empty() || sign == "!" || rule.operand.column.empty() || (needs_number && !rule.number) ||
        joins_rules) {
        throw InputError(
            fmt::format("the rule \"{}\" must be a column, one of < <= > >= == !=, and one value, such "
                        "as \"padj < 0.05\" or \"abs(logFC) > 1\"; give several rules as a list",
                        text));
    }
    return rule;
}

Rules::Rules(const TableReader& table, const std::vector<std::string>& texts, std::string_view key)
    : table_(&table) {
    for (const std::string& text : texts) {
        Rule& rule = rules_.emplace_back(parse(text));
        rule.column = table.column(rule.operand.column, key);
    }
}

void Rules::add_columns(const std::vector<std::string>& texts, std::vector<std::string>& names) {
    for (const std::string& text : texts) {
        names.push_back(parse(text).operand.column);
    }
}

std::vector<std::size_t> Rules::columns() const {
    std::vector<std::size_t> columns(rules_.size());
    std::transform(rules_.begin(), rules_.end(), columns.begin(),
                   [](const Rule& rule) { return rule.column; });
    return columns;
}

std::optional<bool> Rules::test(const Row& row, bool needs_values) const {
    bool all = true;
    for (const Rule& rule : rules_) {
        if (rule.if_less == rule.if_greater && !rule.operand.absolute) {
            const std::string_view cell = row[rule.column];
            // In a column of flags, such as MaxQuant's "+", an empty cell says no.
            if (needs_values && !rule.if_equal && rule.text != "+" && is_missing(cell)) {
                return std::nullopt;
            }
            const bool equal =
                rule.number ? parse_number(cell) == rule.number : lower_case(cell) == rule.text;
            all = all && equal == rule.if_equal;
            continue;
        }
        const std::optional<double> number = table_->number(row, rule.column);
        if (!number) {
            return std::nullopt;
        }
        const double value = rule.operand.absolute ? std::abs(*number) : *number;
        all = all && (value < *rule.number   ? rule.if_less
                      : value > *rule.number ? rule.if_greater
                                             : rule.if_equal);
    }
    return all;
}

}  // namespace termcover
