#include "hits/row_table.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hits/column_profile.hpp"
#include "hits/defaults.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

void check_top(const TableReader& table, const ListSource& source) {
    const double percent = source.top_percent.value_or(100);
    if ((source.top && source.top_percent) || source.top == 0 || !(percent > 0 && percent <= 100)) {
        throw InputError(table.source(),
                         R"(give either "top", from 1, or "top_percent", above 0 and up to 100)");
    }
    if (!source.top && !source.top_percent && !source.rank_by.empty()) {
        throw InputError(table.source(), R"(the key "rank_by" needs "top" or "top_percent")").advise(".top");
    }
    if ((source.top || source.top_percent) && source.rank_by.empty()) {
        throw InputError(table.source(),
                         R"(set "rank_by" to COLUMN:high or COLUMN:low, to say which rows are the top; )" +
                             table.describe_columns())
            .advise(".rank_by");
    }
}

/// Whether the columns all have negative values, which counts and means do not. The first rows of a long
/// table that is sorted by one of them cannot show that, and pass.
bool are_signed(const TableReader& table, const std::vector<std::size_t>& columns) {
    bool all_signed = true;
    for (const std::size_t column : columns) {
        const auto value = [&](const Row& row) { return number_or_nan(row[column]); };
        if (table.sample().size() == TableHead::sample_size &&
            std::ranges::is_sorted(table.sample(), std::greater{}, value)) {
            return true;
        }
        all_signed = all_signed && std::ranges::any_of(
                                       table.sample(), [](double one) { return one < 0; }, value);
    }
    return all_signed;
}

/// A ranked list that no preset knows has its statistic under a usual name, or in its only column of numbers.
/// Several signed columns are a matrix, with a contrast in each.
std::vector<ContrastColumns> with_statistics(const RowTable& input, ContrastColumns contrast) {
    if (input.context.role != ListRole::ranks || contrast.order) {
        return {contrast};
    }
    const TestColumn* test =
        input.tests.at(contrast.p.value_or(contrast.adjusted_p.value_or(input.table.column_count())));
    const LabelledColumn label = test != nullptr ? test->column : LabelledColumn();
    const ColumnFamily statistics = input.tests.beside({label}, {TestValue::statistic});
    if (const LabelledColumn* named = with_key(statistics, label.key)) {
        contrast.order = named->position;
        return {contrast};
    }
    std::vector<std::size_t> numeric;
    for (std::size_t column = 0; test == nullptr && column < input.table.column_count(); ++column) {
        const ColumnProfile profile = profile_column(input.table, column, input.context);
        if (column != input.columns.id && profile.measures() && !profile.counts_rows) {
            numeric.push_back(column);
        }
    }
    contrast.order = numeric.size() == 1 ? std::optional(numeric.front()) : std::nullopt;
    if (numeric.size() < 2 || contrast.effect || input.table.header().empty() ||
        !are_signed(input.table, numeric)) {
        return {contrast};
    }
    std::vector<ContrastColumns> matrix;
    for (const std::size_t column : numeric) {
        contrast.label = input.table.column_name(column);
        contrast.order = column;
        matrix.push_back(contrast);
    }
    return matrix;
}

}  // namespace

std::string background_of(const RowTable& input) {
    const std::string& asked = input.source.background;
    const bool selects = has_selection(input.source);
    if (asked.empty()) {
        return selects && (input.preset == nullptr || !input.preset->is_filtered) ? "tested" : "universe";
    }
    if (asked != "tested" && asked != "rows" && asked != "universe") {
        throw InputError(
            input.table.source(),
            fmt::format(R"("background" must be tested, rows or universe, but it is "{}")", asked));
    }
    if (asked != "universe" && !selects) {
        throw InputError(
            input.table.source(),
            R"(every row is a hit, so the rows cannot be the background; pick the hits with "where" or "top")")
            .advise(".where")
            .advise(".top");
    }
    return asked;
}

std::vector<HitPicker> make_pickers(const RowTable& input, std::vector<std::string>& warnings) {
    const ListRole role = input.context.role;
    const std::string background = background_of(input);
    if (role != ListRole::ranks) {
        check_top(input.table, input.source);
    }
    std::vector<HitPicker> pickers;
    if (role == ListRole::ranks || has_selection(input.source) || splits(input.source)) {
        for (const ContrastColumns& found :
             find_contrasts(input.table, input.tests, input.source, role, warnings)) {
            for (ContrastColumns& contrast : with_statistics(input, found)) {
                pickers.emplace_back(input.table, input.source, std::move(contrast), background);
            }
        }
    }
    return pickers;
}

std::vector<std::size_t> suspect_groups(const RowTable& input) {
    const ListSource& source = input.source;
    std::vector<std::size_t> suspects;
    if (source.pool || source.format == "list" || input.context.role == ListRole::observed ||
        input.context.role == ListRole::background) {
        return suspects;
    }
    std::vector<std::optional<std::size_t>> used{input.columns.id, input.columns.gene};
    used.insert(used.end(), input.columns.groups.begin(), input.columns.groups.end());
    for (const std::string& rule : source.where) {
        used.push_back(input.table.find_column(column_of_rule(rule)));
    }
    for (std::size_t column = 0; column < input.table.column_count(); ++column) {
        const TestColumn* test = input.tests.at(column);
        if (std::count(used.begin(), used.end(), column) > 0 ||
            (test != nullptr && test->value != TestValue::statistic)) {
            continue;
        }
        const ColumnProfile profile =
            profile_column(input.table, column, {.knows = [](std::string_view) { return Known::no; }});
        const std::size_t rows = input.table.sample().size();
        if (2 * profile.distinct <= rows && 2 * profile.filled > rows &&
            (profile.numbers == profile.integers || 20 * profile.distinct <= rows)) {
            suspects.push_back(column);
        }
    }
    return suspects;
}

}  // namespace termcover
