#include "hits/list_shape.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hits/column_profile.hpp"

namespace termcover {
namespace {

using Shape = ListColumns::Shape;

/// Whether the first row is data, where a header would name experiments.
bool starts_with_id(const TableReader& table, const ListContext& context) {
    const Row& first = table.sample().front();
    std::string line;
    for (const std::string_view cell : first.cells) {
        line += (line.empty() ? "" : ";") + std::string(cell);
    }
    return context.knows(line) || std::any_of(first.cells.begin(), first.cells.end(), context.knows);
}

}  // namespace

std::size_t first_filled_column(const TableReader& table) {
    for (std::size_t column = 0; column < table.column_count(); ++column) {
        const auto filled = [&](const Row& row) { return !row[column].empty(); };
        if ((column < table.header().size() && !table.header()[column].empty()) ||
            std::any_of(table.sample().begin(), table.sample().end(), filled)) {
            return column;
        }
    }
    return 0;
}

Shape shape_without_names(TableReader& table, const ListSource& source, bool is_result,
                          const ListContext& context) {
    const std::vector<Row>& rows = table.sample();
    const std::size_t first = first_filled_column(table);
    if (table.column_count() <= first + 1) {
        return Shape::rows;
    }
    std::vector<ColumnProfile> profiles;
    for (std::size_t column = first; column < table.column_count(); ++column) {
        profiles.push_back(profile_column(table, column, context.knows));
    }
    const auto any = [&](auto test) { return std::any_of(profiles.begin(), profiles.end(), test); };
    const bool measured =
        any([](const ColumnProfile& p) { return p.measures() && p.filled > 1; }) || is_result;
    const bool headless = table.header().empty();
    if (headless && !measured && table.separator() == ';' &&
        (rows.size() == 1 || starts_with_id(table, context))) {
        table.read_as_list();
        return Shape::rows;
    }
    const bool runs_on = rows.size() == 1 || (source.format == "list" && !measured && profiles[1].known > 0);
    if (headless && runs_on && !is_result &&
        !any([](const ColumnProfile& p) { return p.numbers > p.integers; })) {
        return Shape::every_cell;
    }
    const bool first_holds_ids =
        profiles[0].numbers == 0 || (profiles[0].integers == profiles[0].numbers && !profiles[0].counts_rows);
    if ((measured || source.format == "list") && first_holds_ids &&
        (profiles[0].known > 0 || !any(std::mem_fn(&ColumnProfile::mostly_known)))) {
        return Shape::rows;
    }
    const bool some_match = any(std::mem_fn(&ColumnProfile::mostly_known));
    const auto is_no_list = [&](const ColumnProfile& p) {
        return p.known == 0 && (p.repeats() || 2 * p.phrases > p.filled + 1 || (some_match && p.filled > 2));
    };
    if (measured || any(is_no_list) || (headless && starts_with_id(table, context)) ||
        context.role == ListRole::observed) {
        throw InputError(
            table.file(),
            fmt::format("it is not clear which column holds the ids; {}. Set \"id_column\", and {}",
                        table.describe_columns(),
                        context.role == ListRole::observed
                            ? "\"gene_column\" for their genes"
                            : "\"group_column\" for the experiments, or \"format\": \"columns\" if each "
                              "column is an experiment"));
    }
    return Shape::column_for_each_list;
}

}  // namespace termcover
