#include "hits/list_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "formats/gmt.hpp"
#include "formats/xlsx.hpp"
#include "hits/list_columns.hpp"
#include "hits/list_rows.hpp"
#include "text/spelling.hpp"

namespace termcover {
namespace {

void refuse_row_keys(const ListSource& source, ListRole role) {
    if (role == ListRole::observed || has_selection(source) || !source.keep.empty() || source.split ||
        !(source.id_column + source.gene_column + source.group_column + source.split_by + source.rank_by)
             .empty()) {
        throw InputError(
            source.file,
            "holds whole lists, so it cannot be \"observed\" or take the keys for columns and rules");
    }
}

void read_set_file(TableReader& table, SetLayout layout, const ListSource& source, ListFile& result) {
    RawTerms sets{.file = source.file};
    read_sets(table, layout, source.descriptions, sets);
    result.notes = sets.notes;
    for (const RawTerm& set : sets.terms) {
        IdList list{.name = list_name(source.name, set.id), .file = source.file};
        for (const GeneIndex gene : set.genes) {
            list.ids.push_back(sets.genes[gene]);
            list.lines.push_back(set.line);
        }
        result.lists.push_back({std::move(list)});
    }
}

void read_column_lists(TableReader& table, const ListSource& source, ListFile& result) {
    table.require_header();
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
    result.note(source.file, "each column is read as one list");
}

void read_every_cell(TableReader& table, const ListSource& source, ListFile& result) {
    IdList list = empty_list(source);
    table.for_each_row([&](const Row& row) {
        for (const std::string_view cell : row.cells) {
            add_id(list, cell, row.line);
        }
    });
    result.unnamed = source.name.empty();
    result.lists.push_back({std::move(list)});
}

ListFile read_sheet(const ListSource& source, const ListContext& context) {
    const std::string extension = extension_of(source.file);
    const std::string format = source.format.empty() && (extension == ".gmt" || extension == ".gmx")
                                   ? extension.substr(1)
                                   : source.format;
    const bool as_sets = format == "gmt" || format == "gmx";
    if (!as_sets && !format.empty() && format != "list" && format != "columns") {
        throw InputError(
            source.file,
            fmt::format("\"format\" must be list, columns, gmt or gmx, but it is \"{}\"", format));
    }
    const bool by_names = !as_sets && format != "columns";
    TableReader table(source.file,
                      {.known_columns = by_names ? list_column_names(source) : std::vector<std::string>(),
                       .sheet = source.sheet,
                       .may_be_list = by_names,
                       .ragged = as_sets});
    ListFile result;
    const Preset* preset = by_names ? find_preset(table, source.preset) : nullptr;
    if (as_sets) {
        refuse_row_keys(source, context.role);
        read_set_file(table, format == "gmt" ? SetLayout::gmt : SetLayout::gmx, source, result);
    } else if (const ListColumns columns = find_list_columns(table, source, preset, context);
               columns.shape == ListColumns::Shape::rows) {
        read_rows(table, source, columns, preset, context.role, result);
    } else {
        refuse_row_keys(source, context.role);
        (columns.shape == ListColumns::Shape::every_cell ? read_every_cell : read_column_lists)(table, source,
                                                                                                result);
    }
    result.file = table.record();
    return result;
}

}  // namespace

void add_id(IdList& list, std::string_view cell, std::size_t line) {
    if (const std::string_view id = clean_id(cell); !is_missing_id(id)) {
        list.ids.emplace_back(id);
        list.lines.push_back(line);
    }
}

IdList empty_list(const ListSource& source) {
    return {.name = list_name("", source.name.empty() ? stem_of(source.file) : source.name),
            .file = source.file};
}

std::string list_name(const std::string& source_name, std::string_view own) {
    return composed(
        (source_name.empty() ? "" : std::string(trimmed(source_name)) + "_").append(trimmed(own)));
}

std::vector<ListFile> read_lists(const ListSource& source, const ListContext& context) {
    std::vector<ListFile> files;
    if (source.sheet != "*") {
        files.push_back(read_sheet(source, context));
        return files;
    }
    for (const std::string& sheet : sheet_names(source.file)) {
        ListSource one = source;
        one.sheet = sheet;
        one.name = list_name(source.name, sheet);
        files.push_back(read_sheet(one, context));
    }
    return files;
}

std::vector<std::string> read_id_list(const std::filesystem::path& file) {
    std::vector<std::string> names = list_column_names({});
    names.insert(names.end(), {"term", "terms", "term id", "go id"});
    TableReader table(file, {.known_columns = names, .may_be_list = true});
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
