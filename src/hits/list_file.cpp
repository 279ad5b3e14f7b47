#include "hits/list_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "hits/defaults.hpp"
#include "hits/row_table.hpp"
#include "terms/set_file.hpp"
#include "text/cells.hpp"
#include "text/spelling.hpp"

namespace termcover {
namespace {

/// Adds the id that a cell holds, unless it is missing.
void add_id(IdList& list, std::string_view cell, std::size_t line) {
    if (const std::string_view id = clean_id(cell); !is_missing_id(id)) {
        list.ids.emplace_back(id);
        list.lines.push_back(line);
    }
}

void refuse_row_keys(const ListSource& source, ListRole role) {
    if (role == ListRole::observed || role == ListRole::ranks) {
        throw InputError(source.file, "holds whole lists, where a table with an id in each row is needed");
    }
    if (has_selection(source) || !source.keep.empty() || splits(source) ||
        !(source.id_column + source.gene_column + source.group_column + source.rank_by).empty()) {
        throw InputError(source.file, "holds whole lists, so it cannot take the keys for columns and rules");
    }
}

ListFile read_set_file(TableReader& table, SetLayout layout, const ListSource& source) {
    RawTerms sets{.file = source.file};
    read_sets(table, layout, source.descriptions, sets);
    ListFile result{.notes = sets.notes};
    for (const RawTerm& set : sets.terms) {
        IdList list{.name = list_name(source.name, set.id), .file = source.file};
        for (const GeneIndex gene : set.genes) {
            list.ids.push_back(sets.genes[gene]);
            list.lines.push_back(set.line);
        }
        result.lists.push_back({std::move(list)});
    }
    return result;
}

ListFile read_column_lists(TableReader& table, const ListSource& source) {
    table.require_header();
    ListFile result{.notes = {"each column is read as one list"}};
    for (const std::string& name : table.header()) {
        result.lists.push_back({{.name = name, .file = source.file}});
    }
    table.for_each_row([&](const Row& row) {
        for (std::size_t column = 0; column < std::min(row.cells.size(), result.lists.size()); ++column) {
            if (column > 0 && table.header()[column].empty() && !row[column].empty()) {
                throw table.error(
                    row, fmt::format("column {} has ids but no name; name each experiment in the first row",
                                     column + 1));
            }
            add_id(result.lists[column].list, row[column], row.line);
        }
    });
    std::erase_if(result.lists, [](const NamedList& named) { return named.list.name.empty(); });
    for (NamedList& named : result.lists) {
        named.list.name = list_name(source.name, named.list.name);
    }
    return result;
}

ListFile read_every_cell(TableReader& table, const ListSource& source) {
    IdList list = empty_list(table, source);
    table.for_each_row([&](const Row& row) {
        for (const std::string_view cell : row.cells) {
            add_id(list, cell, row.line);
        }
    });
    return {.lists = {{std::move(list)}}, .unnamed = source.name.empty()};
}

ListFile read_by_header(TableReader& table, const ListSource& given, const ListContext& context) {
    if (given.id_column.empty() && given.gene_column.empty() &&
        table.find_any_column({"NES", "GeneRatio", "NGenes"})) {
        throw InputError(table.source(),
                         R"(holds another tool's results for terms, not genes; give it as "scores")");
    }
    if (table.column_count() == 0 && context.role != ListRole::ranks) {
        return read_every_cell(table, given);
    }
    const TestColumns tests(table);
    const Preset* preset = find_preset(table, given.preset);
    const ListSource source = with_defaults(given, table, tests, preset, context.role);
    const ListColumns columns = find_list_columns(table, source, preset, context);
    if (columns.shape == ListShape::id_in_each_row) {
        return read_rows({table, source, columns, tests, preset, context});
    }
    refuse_row_keys(source, context.role);
    return columns.shape == ListShape::every_cell ? read_every_cell(table, source)
                                                  : read_column_lists(table, source);
}

std::string format_of(const ListSource& source) {
    const std::string extension = extension_of(source.file);
    std::string format = source.format.empty() && (extension == ".gmt" || extension == ".gmx")
                             ? extension.substr(1)
                             : source.format;
    if (!format.empty() && format != "list" && format != "columns" && format != "gmt" && format != "gmx") {
        throw InputError(
            source.file,
            fmt::format(R"("format" must be list, columns, gmt or gmx, but it is "{}")", format));
    }
    return format;
}

TableReader open(const ListSource& source, const Sources& tables) {
    const std::string format = format_of(source);
    const bool by_header = format.empty() || format == "list";
    return tables.open(source.file,
                       {.known_columns = by_header ? list_column_names(source) : std::vector<std::string>(),
                        .sheet = source.sheet,
                        .may_be_list = by_header,
                        .ragged = format.starts_with("gm")});
}

ListFile read_sheet(const ListSource& source, const ListContext& context, const Sources& tables) {
    const std::string format = format_of(source);
    const bool by_header = format.empty() || format == "list";
    if (!by_header) {
        refuse_row_keys(source, context.role);
    }
    TableReader table = open(source, tables);
    ListFile result = by_header ? read_by_header(table, source, context)
                      : format == "columns"
                          ? read_column_lists(table, source)
                          : read_set_file(table, format == "gmt" ? SetLayout::gmt : SetLayout::gmx, source);
    const std::string prefix = source.file.filename().string() + ": ";
    for (std::vector<std::string>* texts : {&result.notes, &result.warnings}) {
        for (std::string& text : *texts) {
            text = text.starts_with(prefix) ? text : fmt::format("{}{}", prefix, text);
        }
    }
    const std::vector<std::string> more = table.notes();
    result.notes.insert(result.notes.end(), more.begin(), more.end());
    result.file = table.record();
    result.stem = source.name.empty() ? table.stem() : "";
    return result;
}

}  // namespace

IdList empty_list(const TableReader& table, const ListSource& source) {
    return {.name = list_name("", source.name.empty() ? table.stem() : source.name), .file = source.file};
}

std::string list_name(const std::string& source_name, std::string_view own) {
    return composed(
        (source_name.empty() ? "" : std::string(trimmed(source_name)) + "_").append(trimmed(own)));
}

std::vector<ListFile> read_lists(const ListSource& source, const ListContext& context,
                                 const Sources& tables) {
    std::vector<ListFile> files;
    for (const ListSource& sheet : sheets_of(source, tables)) {
        files.push_back(read_sheet(sheet, context, tables));
    }
    return files;
}

void name_apart(std::vector<ListFile>& files) {
    std::vector<std::pair<NamedList*, std::string>> with_stems;
    std::set<std::string> names;
    for (ListFile& file : files) {
        for (NamedList& named : file.lists) {
            const bool is_result =
                !named.rule.empty() || !named.values.statistics.empty() || !named.values.effects.empty();
            if (!file.unnamed && !file.stem.empty() && is_result) {
                with_stems.emplace_back(&named, file.stem);
                names.insert(named.list.name);
            }
        }
    }
    if (names.size() < with_stems.size()) {
        for (const auto& [named, stem] : with_stems) {
            named->list.name = list_name(stem, named->list.name);
            named->whole = list_name(stem, named->whole);
        }
    }
}

void for_each_cell(const ListSource& source, const Sources& tables,
                   const std::function<void(std::string_view)>& use) {
    for (const ListSource& sheet : sheets_of(source, tables)) {
        open(sheet, tables).for_each_row([&](const Row& row) {
            std::for_each(row.cells.begin(), row.cells.end(), use);
        });
    }
}

std::vector<std::string> read_id_list(const std::string& name, const Sources& tables) {
    std::vector<std::string> names = list_column_names({});
    names.insert(names.end(), {"term", "terms", "term id", "go id"});
    TableReader table = tables.open(name, {.known_columns = names, .may_be_list = true});
    if (table.header().empty() && table.separator() != '\t') {
        table.read_as_list();
    }
    const bool numbered = table.header().size() > 1 && table.header()[0].empty();
    const std::size_t column = table.find_any_column({"term", "term id"}).value_or(numbered ? 1 : 0);
    IdList list;
    table.for_each_row([&](const Row& row) { add_id(list, row[column], row.line); });
    return std::move(list.ids);
}

}  // namespace termcover
