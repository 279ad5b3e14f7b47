#include "ranking/input/cells.hpp"

#include <absl/strings/match.h>
#include <fmt/core.h>

#include <array>
#include <cmath>

#include "termcover/ranking/results.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

bool same_word(std::string_view a, std::string_view b) {
    return absl::EqualsIgnoreCase({a.data(), a.size()}, {b.data(), b.size()});
}

std::optional<bool> truth_of(std::string_view cell) {
    if (cell == "0" || cell == "1") {
        return cell == "1";
    }
    static constexpr std::array<std::array<std::string_view, 2>, 4> words{
        {{"true", "false"}, {"yes", "no"}, {"t", "f"}, {"y", "n"}}};
    for (const auto& [yes, no] : words) {
        if (same_word(cell, yes) || same_word(cell, no)) {
            return same_word(cell, yes);
        }
    }
    const std::optional<double> number = parse_number(cell);
    return number == 0.0 || number == 1.0 ? std::optional(number == 1.0) : std::nullopt;
}

}  // namespace

void LabelsSeen::add(const LabelsSeen& later) {
    positive = positive || later.positive;
    if (negative.empty()) {
        negative = later.negative;
    }
    if (blank_line == 0) {
        blank_file = later.blank_file;
        blank_line = later.blank_line;
    }
}

void LabelsSeen::check(const std::string& column, const std::string& positive_label) const {
    if (!positive) {
        throw InputError(fmt::format(R"(no row has the positive label "{}" in column "{}"; one has {})",
                                     positive_label, column, quoted_list({negative})));
    }
    if (blank_line != 0 && !negative.empty()) {
        throw InputError(blank_file, blank_line,
                         fmt::format(R"(column "{}" has no label here, while other negatives have {}; )"
                                     "label the row, or remove it",
                                     column, quoted_list({negative})));
    }
}

bool read_label(const TableReader& table, const Row& row, std::size_t column,
                const std::string& positive_label, LabelsSeen& seen) {
    const std::string_view cell = row[column];
    if (positive_label.empty()) {
        if (const std::optional<bool> truth = truth_of(cell)) {
            return *truth;
        }
        const InputError error = table.error(
            row, fmt::format(R"({} in column "{}" is not 1, 0, true or false; {})",
                             quoted_list({std::string(cell)}), table.column_name(column),
                             is_missing(cell) ? "label the row, or remove it"
                                              : R"(set "positive" to the label of the positives)"));
        throw is_missing(cell) ? error : error.advise("positive");
    }
    const std::optional<double> number =
        cell.empty() || is_digit(cell.back()) ? parse_number(cell) : std::nullopt;
    if (same_word(cell, positive_label) || (number && number == parse_number(positive_label))) {
        seen.positive = true;
        return true;
    }
    if (is_missing(cell) && seen.blank_line == 0) {
        seen.blank_file = table.source();
        seen.blank_line = row.line;
    } else if (seen.negative.empty() && !is_missing(cell)) {
        seen.negative = cell;
    }
    return false;
}

double read_score(const TableReader& table, const Row& row, std::size_t column) {
    constexpr double least = std::numeric_limits<double>::min();
    const double score = table.number(row, column).value_or(no_value);
    if (std::abs(score) < least && row[column].size() >= std::size("1e-308") - 1) {
        return std::copysign(least * (std::log(least) / log_magnitude(row[column])), score);
    }
    return score;
}

std::string_view key_of(const TableReader& table, const Row& row, std::span<const std::size_t> columns,
                        bool is_id, std::string& buffer) {
    buffer.clear();
    for (const std::size_t column : columns) {
        const std::string_view cell = clean_id(row[column]);
        if (is_id ? is_missing_id(cell) : cell.empty()) {
            throw table.error(row, fmt::format(R"(column "{}" has no value; fill it in, or remove the row)",
                                               table.column_name(column)));
        }
        if (columns.size() == 1) {
            return cell;
        }
        if (!buffer.empty()) {
            buffer += '/';
        }
        for (const char letter : cell) {
            if (letter == '/' || letter == '\\') {
                buffer += '\\';
            }
            buffer += letter;
        }
    }
    return buffer;
}

}  // namespace termcover
