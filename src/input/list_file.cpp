#include "input/list_file.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "input/gmt.hpp"
#include "input/list_columns.hpp"
#include "input/selection.hpp"
#include "input/xlsx.hpp"

namespace termcover {
namespace {

void add_id(IdList& list, std::string_view cell, std::size_t line) {
    if (const std::string_view id = clean_id(cell); !is_missing_id(id)) {
        list.ids.emplace_back(id);
        list.lines.push_back(line);
    }
}

IdList empty_list(const ListSource& source) {
    return {.name = source.name.empty() ? stem_of(source.file) : source.name, .file = source.file};
}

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

void read_one_line(TableReader& table, const ListSource& source, ListFile& result) {
    IdList list = empty_list(source);
    table.for_each_row([&](const Row& row) {
        for (const std::string_view cell : row.cells) {
            add_id(list, cell, row.line);
        }
    });
    result.unnamed = source.name.empty();
    result.lists.push_back({std::move(list)});
}

std::string describe(const TableReader& table, const ListColumns& columns, const Preset* preset) {
    std::string text = preset != nullptr ? fmt::format("read as {}; ", preset->name) : "";
    text += fmt::format("ids from column \"{}\"", table.column_name(columns.id));
    text += columns.gene ? fmt::format(", genes from \"{}\"", table.column_name(*columns.gene)) : "";
    return text +
           (columns.group ? fmt::format(", experiments from \"{}\"", table.column_name(*columns.group)) : "");
}

void read_rows(TableReader& table, const ListSource& source, const ListColumns& columns, const Preset* preset,
               ListRole role, ListFile& result) {
    const Selection selection(table, source, preset, role);
    const Rules keep(table, source.keep, "keep");
    std::vector<std::size_t> flags;
    for (const std::string& name : preset != nullptr ? preset->flags : Preset::Names()) {
        if (const auto column = table.find_column(name)) {
            flags.push_back(*column);
        }
    }
    IdPool names;
    std::vector<RowGroup> groups(columns.group ? 0 : 1, {empty_list(source)});
    result.observation.entities = empty_list(source);
    std::vector<std::string_view> genes;
    std::size_t flagged = 0;
    std::size_t nameless = 0;
    table.for_each_row([&](const Row& row) {
        const std::string_view id = clean_id(row[columns.id]);
        // Files that were joined end to end repeat their header.
        const bool is_header =
            !table.header().empty() &&
            std::equal(row.cells.begin(), row.cells.end(), table.header().begin(), table.header().end());
        if (is_header || !keep.passes(row)) {
            return;
        }
        if (std::any_of(flags.begin(), flags.end(), [&](std::size_t flag) { return row[flag] == "+"; }) ||
            (preset != nullptr && !preset->flags.empty() && id.starts_with("REV__"))) {
            ++flagged;
            return;
        }
        const std::string_view name = columns.group ? clean_id(row[*columns.group]) : "";
        if (columns.group && name.empty() && !is_missing_id(id)) {
            throw table.error(row, fmt::format("the row has no experiment in column \"{}\"; fill it in",
                                               table.column_name(*columns.group)));
        }
        if (!name.empty() && names.add(name) == groups.size()) {
            groups.push_back({{.name = list_name(source.name, name), .file = source.file}});
        }
        if (is_missing_id(id)) {
            ++nameless;
            return;
        }
        RowGroup& group = groups[columns.group ? *names.find(name) : 0];
        add_id(group.rows, id, row.line);
        if (!selection.takes_every_row()) {
            group.verdicts.push_back(selection.judge(row));
        }
        if (columns.gene &&
            (role != ListRole::observed || selection.takes_every_row() || group.verdicts.back().passes)) {
            add_id(result.observation.entities, id, row.line);
            split_genes(row[*columns.gene], genes);
            result.observation.genes.emplace_back(genes.begin(), genes.end());
        }
    });
    for (RowGroup& group : groups) {
        for (NamedList& list : selection.pick(std::move(group))) {
            result.lists.push_back(std::move(list));
        }
    }
    result.unnamed = !columns.group && source.name.empty();
    if (table.column_count() > (columns.group || columns.gene ? 2 : 1) || !selection.takes_every_row()) {
        result.note(source.file, describe(table, columns, preset) +
                                     (role == ListRole::observed ? "" : "; " + selection.describe()));
    }
    if (flagged > 0) {
        result.note(source.file, fmt::format("reverse and contaminant rows left out: {}", flagged));
    }
    if (nameless > 0) {
        result.note(source.file, fmt::format("rows left out for having no id: {}", nameless));
    }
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
        (columns.shape == ListColumns::Shape::one_line ? read_one_line : read_column_lists)(table, source,
                                                                                            result);
    }
    result.file = table.record();
    return result;
}

}  // namespace

std::string list_name(const std::string& source_name, std::string_view own) {
    return (source_name.empty() ? "" : source_name + "_") + std::string(own);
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
