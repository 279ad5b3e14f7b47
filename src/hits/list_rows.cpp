#include "hits/list_rows.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/id_pool.hpp"
#include "hits/selection.hpp"
#include "text/spelling.hpp"

namespace termcover {
namespace {

/// Finds the rows of MaxQuant that are no real protein.
class Flags {
public:
    Flags(const TableReader& table, const Preset* preset)
        : applies_(preset != nullptr && !preset->flags.empty()) {
        for (std::size_t i = 0; applies_ && i < preset->flags.size(); ++i) {
            if (const auto column = table.find_column(preset->flags[i])) {
                columns_.push_back(*column);
            }
        }
    }

    bool mark(const Row& row, std::string_view id) const {
        if (columns_.empty()) {
            return applies_ && (id.starts_with("REV__") || id.starts_with("CON__"));
        }
        return std::any_of(columns_.begin(), columns_.end(),
                           [&](std::size_t column) { return row[column] == "+"; });
    }

private:
    bool applies_;
    std::vector<std::size_t> columns_;
};

/// The rows of each experiment, in the order in which the experiments first come.
class Groups {
public:
    Groups(const TableReader& table, const ListSource& source, std::optional<std::size_t> column)
        : all(column ? 0 : 1, {empty_list(source)}), table_(table), source_(source), column_(column) {}

    RowGroup& of(const Row& row) {
        if (!column_) {
            return all.front();
        }
        const std::string_view name = clean_id(row[*column_]);
        const std::size_t spelling = spellings_.add(name);
        if (spelling == group_of_.size()) {
            group_of_.push_back(names_.add(composed(name)));
        }
        if (group_of_[spelling] == all.size()) {
            check_new_name(row, name);
            all.push_back({{.name = list_name(source_.name, name), .file = source_.file}});
        }
        return all[group_of_[spelling]];
    }

    std::vector<RowGroup> all;

private:
    void check_new_name(const Row& row, std::string_view name) {
        const std::string column = table_.column_name(*column_);
        if (name.empty()) {
            throw table_.error(row,
                               fmt::format("the row has no experiment in column \"{}\"; fill it in", column));
        }
        const std::size_t alike =
            loose_names_.add(appearance(name.substr(0, name.find_last_not_of('.') + 1)));
        if (alike < all.size() && source_.group_column.empty()) {
            throw table_.error(
                row,
                fmt::format("the experiments \"{}\" and \"{}\" look like one. Spell them alike or, if they "
                            "are two, set \"group_column\": \"{}\"",
                            names_[alike], name, column));
        }
    }

    const TableReader& table_;
    const ListSource& source_;
    std::optional<std::size_t> column_;
    IdPool spellings_;
    std::vector<std::size_t> group_of_;  ///< By spelling.
    IdPool names_;
    IdPool loose_names_;
};

std::size_t count_repeats(const IdList& list) {
    IdPool distinct;
    for (const std::string& id : list.ids) {
        distinct.add(id);
    }
    return list.ids.size() - distinct.size();
}

std::string describe(const TableReader& table, const ListColumns& columns, const Preset* preset) {
    std::string text = preset != nullptr ? fmt::format("read as {}; ", preset->name) : "";
    const bool in_row_names = columns.id == 0 && table.find_column("") == 0;
    text += in_row_names ? "ids from the row names"
                         : fmt::format("ids from column \"{}\"", table.column_name(columns.id));
    text += columns.gene ? fmt::format(", genes from \"{}\"", table.column_name(*columns.gene)) : "";
    return text +
           (columns.group ? fmt::format(", experiments from \"{}\"", table.column_name(*columns.group)) : "");
}

}  // namespace

void read_rows(TableReader& table, const ListSource& source, const ListColumns& columns, const Preset* preset,
               ListRole role, ListFile& result) {
    const Selection selection(table, source, preset, role);
    const Rules keep(table, source.keep, "keep");
    const Flags flags(table, preset);
    Groups groups(table, source, columns.group);
    result.observation.entities = empty_list(source);
    std::vector<std::string_view> genes;
    std::size_t flagged = 0;
    std::size_t nameless = 0;
    table.for_each_row([&](const Row& row) {
        const std::string_view id = clean_id(row[columns.id]);
        // Files that were joined end to end repeat their header.
        if (std::equal(row.cells.begin(), row.cells.end(), table.header().begin(), table.header().end()) ||
            !keep.passes(row)) {
            return;
        }
        if (flags.mark(row, id)) {
            ++flagged;
            return;
        }
        if (is_missing_id(id)) {
            ++nameless;
            // "NA" is how R writes an experiment that has no hits.
            if (!id.empty() && columns.group && !row[*columns.group].empty() && row[*columns.group] != id) {
                groups.of(row);
            }
            return;
        }
        RowGroup& group = groups.of(row);
        group.rows.ids.emplace_back(id);
        group.rows.lines.push_back(row.line);
        if (!selection.takes_every_row()) {
            group.verdicts.push_back(selection.judge(row));
        }
        if (columns.gene) {
            result.observation.entities.ids.emplace_back(id);
            result.observation.entities.lines.push_back(row.line);
            split_genes(row[*columns.gene], genes);
            result.observation.genes.emplace_back(genes.begin(), genes.end());
        }
    });
    std::size_t repeats = 0;
    for (RowGroup& group : groups.all) {
        result.id_count += group.rows.ids.size();
        repeats += selection.takes_every_row() ? 0 : count_repeats(group.rows);
        for (NamedList& list : selection.pick(std::move(group))) {
            result.lists.push_back(std::move(list));
        }
    }
    result.unnamed = !columns.group && source.name.empty();
    if (table.column_count() > (columns.group || columns.gene ? 2 : 1) || !selection.takes_every_row()) {
        result.note(source.file, describe(table, columns, preset) +
                                     (role == ListRole::observed ? "" : "; " + selection.describe()));
    }
    if (repeats > 0) {
        result.note(
            source.file,
            fmt::format("rows that repeat an id: {}. An id is a hit if any of its rows is; if the table "
                        "holds several experiments, set \"group_column\"",
                        repeats));
    }
    if (flagged > 0) {
        result.note(source.file, fmt::format("reverse and contaminant rows left out: {}", flagged));
    }
    if (nameless > 0) {
        result.note(source.file, fmt::format("rows left out for having no id: {}", nameless));
    }
}

}  // namespace termcover
