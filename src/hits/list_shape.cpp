#include "hits/list_shape.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hits/column_names.hpp"
#include "hits/column_profile.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// Whether the first row is data, where a header would name experiments.
bool starts_with_id(const TableReader& table, const ListContext& context) {
    const Row& first = table.sample().front();
    const auto is_known = [&](std::string_view id) { return context.knows(id) != Known::no; };
    std::string line;
    for (const std::string_view cell : first.cells) {
        line += (line.empty() ? "" : ";") + std::string(cell);
    }
    // Through an id map, many a short name for an experiment is also some gene's alias.
    const std::size_t known = std::count_if(first.cells.begin(), first.cells.end(), is_known);
    const auto is_exact = [&](std::string_view id) { return context.knows(id) == Known::as_it_is; };
    return is_exact(line) || std::any_of(first.cells.begin(), first.cells.end(), is_exact) ||
           2 * known >= first.filled();
}

InputError unclear(const TableReader& table, ListRole role) {
    const std::string start = fmt::format(
        R"(it is not clear which column holds the ids; {}. Set "id_column", and )", table.describe_columns());
    if (role == ListRole::observed) {
        return InputError(table.source(), start + R"("gene_column" for their genes)")
            .advise(".id_column")
            .advise(".gene_column");
    }
    return InputError(
               table.source(),
               start +
                   R"("group_column" for the experiments, or "format": "columns" if each column is an experiment)")
        .advise(".id_column")
        .advise(".group_column")
        .advise(".format", "columns");
}

/// A column such as "-log10(FDR)", as a volcano plot shows it. One of adjusted p-values goes first.
std::optional<std::size_t> minus_log_p_column(const TableReader& table) {
    for (const std::string_view word : {"adj", "fdr", "qval", "pval"}) {
        for (std::size_t column = 0; column < table.header().size(); ++column) {
            const std::string& name = table.header()[column];
            if (lower_case(name).find("-log") != std::string::npos &&
                name_key(name).find(word) != std::string::npos) {
                return column;
            }
        }
    }
    return std::nullopt;
}

/// `test` is the rest of a rule on the column.
InputError more_than_hits(const TableReader& table, std::size_t column, std::string_view test) {
    const std::string rule = fmt::format("{} {}", table.column_name(column), test);
    return InputError(
               table.source(),
               fmt::format(
                   R"(has values in column "{}", so it may hold more than hits. Pick the hits with "where" (such as "{}") or with "top" and "rank_by", or set "format": "list" if every row is a hit)",
                   table.column_name(column), rule))
        .advise(".where", test.ends_with("VALUE") ? "" : rule)
        .advise(".top")
        .advise(".rank_by")
        .advise(".format", "list");
}

}  // namespace

ListShape shape_without_names(TableReader& table, const ListSource& source, bool is_result,
                              const ListContext& context) {
    const std::vector<Row>& rows = table.sample();
    const std::size_t first = first_filled_column(table);
    if (table.column_count() <= first + 1) {
        return ListShape::id_in_each_row;
    }
    std::vector<ColumnProfile> profiles;
    for (std::size_t column = first; column < table.column_count(); ++column) {
        profiles.push_back(profile_column(table, column, context));
    }
    const auto any = [&](auto test) { return std::any_of(profiles.begin(), profiles.end(), test); };
    const bool measured =
        any([](const ColumnProfile& p) { return p.measures() && p.filled > 1; }) || is_result;
    const bool headless = table.header().empty();
    if (headless && !measured && table.separator() == ';' &&
        (rows.size() == 1 || starts_with_id(table, context))) {
        table.read_as_list();
        return ListShape::id_in_each_row;
    }
    const bool runs_on = rows.size() == 1 || (source.format == "list" && !measured && profiles[1].known > 0);
    if (headless && runs_on && !is_result &&
        !any([](const ColumnProfile& p) { return p.numbers > p.integers; })) {
        return ListShape::every_cell;
    }
    const bool some_match = any([](const ColumnProfile& p) { return p.mostly_known() && !p.measures(); });
    const bool first_holds_ids =
        profiles[0].numbers == 0 || (profiles[0].integers == profiles[0].numbers && !profiles[0].counts_rows);
    if ((measured || source.format == "list") && (first_holds_ids || some_match)) {
        return ListShape::id_in_each_row;
    }
    const auto is_no_list = [&](const ColumnProfile& p) {
        return p.known == 0 && (p.repeats() || 2 * p.phrases > p.filled + 1 || (some_match && p.filled > 2));
    };
    if (measured || any(is_no_list) || (headless && starts_with_id(table, context)) ||
        context.role == ListRole::observed) {
        throw unclear(table, context.role);
    }
    return ListShape::column_for_each_list;
}

void check_other_columns(const TableReader& table, const ListSource& source,
                         const std::vector<std::size_t>& used, bool has_groups, const ListContext& context) {
    const bool spelled_out = !source.id_column.empty() && !source.group_column.empty();
    const auto is_used = [&](std::size_t column) {
        return std::ranges::count(used, column) > 0 || (column == 0 && row_name_column(table) == 0);
    };
    if (context.role == ListRole::hits) {
        if (const auto test = table.find_any_column(significance_names); test && !is_used(*test)) {
            throw more_than_hits(table, *test,
                                 profile_column(table, *test, context).measures() ? "< 0.05" : "== VALUE");
        }
        if (const auto test = minus_log_p_column(table)) {
            throw more_than_hits(table, *test, "> 1.301");
        }
    }
    for (std::size_t column = 0; column < table.column_count(); ++column) {
        if (is_used(column)) {
            continue;
        }
        const ColumnProfile other = profile_column(table, column, context);
        const std::string name = table.column_name(column);
        if (context.role == ListRole::hits && other.measures() && !spelled_out) {
            throw more_than_hits(table, column, "> VALUE");
        }
        if (!has_groups && source.id_column.empty() && !other.measures() &&
            (other.repeats() || other.mostly_known())) {
            throw InputError(
                table.source(),
                fmt::format(
                    R"(column "{0}" may name experiments or be one. Set "group_column": "{0}", or "format": "columns" if each column is an experiment, or "format": "list" for one list)",
                    name))
                .advise(other.repeats() ? ".group_column" : ".format", other.repeats() ? name : "columns")
                .advise(".format", "list");
        }
    }
}

}  // namespace termcover
