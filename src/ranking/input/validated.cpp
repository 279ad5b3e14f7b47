#include "ranking/input/validated.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "ranking/input/cells.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// The file's columns for the id: by name, or else all that it has, in the id's order.
std::vector<std::size_t> find_id_columns(TableReader& table, const std::vector<std::string>& names) {
    std::vector<std::size_t> columns;
    for (const std::string& name : names) {
        if (const auto column = table.find_column(name)) {
            columns.push_back(*column);
        }
    }
    if (columns.size() == names.size()) {
        return columns;
    }
    if (!columns.empty() || table.column_count() != names.size()) {
        throw InputError(table.source(),
                         fmt::format("needs a header that names {}, or those columns alone; {}",
                                     quoted_list(names), table.describe_columns()));
    }
    // Ids can look like a header. One that really is shows up among the unmatched ids.
    if (!table.header().empty()) {
        table.read_as_ragged();
    }
    columns.resize(names.size());
    std::iota(columns.begin(), columns.end(), 0);
    return columns;
}

TableReader open_list(const RankingFiles& files, const Sources& sources) {
    try {
        return sources.open(files.validated,
                            {.known_columns = files.id, .may_be_list = files.id.size() == 1});
    } catch (const InputError& error) {
        if (error.key() == ".sheet") {  // That key belongs to the tables, so it would not help here.
            throw InputError(files.validated,
                             "has several sheets; save the one with the ids as a file of its own");
        }
        throw;
    }
}

}  // namespace

ValidatedIds::ValidatedIds(const RankingFiles& files, const Sources& sources) : columns_(files.id) {
    TableReader table = open_list(files, sources);
    if (table.sample().empty()) {
        throw InputError(table.source(), "lists no ids");
    }
    std::vector<std::size_t> columns = find_id_columns(table, files.id);
    for (const std::string& name : files.dataset) {
        if (const auto column = table.find_column(name)) {
            columns.push_back(*column);
            columns_.push_back(name);
        }
    }
    const bool tables_are_datasets = files.dataset.empty() && !files.join && files.tables.size() > 1;
    const std::optional<std::size_t> table_column =
        tables_are_datasets ? table.find_column("dataset") : std::nullopt;
    names_tables_ = table_column.has_value();
    std::string buffer;
    table.for_each_row([&](const Row& row) {
        std::string key(key_of(table, row, columns, false, buffer));
        if (table_column) {
            key = fmt::format("{} in {}", key, clean_id(row[*table_column]));
        }
        std::vector<std::size_t>& alike = by_lower_case_[lower_case(key)];
        if (std::none_of(alike.begin(), alike.end(),
                         [&](auto entry) { return entries_[entry].key == key; })) {
            alike.push_back(entries_.size());
            entries_.push_back({key, row.line});
        }
    });
    record_ = table.record();
}

bool ValidatedIds::find(std::string_view table, std::string_view key, std::vector<Match>& matches) const {
    const std::string in_table = names_tables_ ? fmt::format("{} in {}", key, table) : std::string();
    key = names_tables_ ? in_table : key;
    const auto alike = by_lower_case_.find(lower_case(key));
    if (alike == by_lower_case_.end()) {
        return false;
    }
    bool listed = false;
    for (const std::size_t entry : alike->second) {
        const bool equal = entries_[entry].key == key;
        matches.push_back({entry, std::string(equal ? "" : key)});
        listed = listed || equal;
    }
    return listed;
}

void ValidatedIds::note(const std::vector<Match>& matches) {
    for (const Match& match : matches) {
        entries_[match.entry].found |= match.other_spelling.empty();
        entries_[match.entry].other_spelling = match.other_spelling;
    }
}

std::vector<std::string> ValidatedIds::unmatched() const {
    std::vector<std::string> keys;
    for (const Entry& entry : entries_) {
        if (!entry.found && !entry.other_spelling.empty()) {
            // Letter case tells SMILES strings apart, so it is never ignored.
            throw InputError(
                record_.path, entry.line,
                fmt::format(R"("{}" is in no table, but "{}" is; spell them alike, or remove it)", entry.key,
                            entry.other_spelling));
        }
        if (!entry.found) {
            keys.push_back(entry.key);
        }
    }
    if (keys.size() == entries_.size()) {
        throw InputError(record_.path, fmt::format("none of its ids, such as {}, is in the tables' {}",
                                                   quoted_list(keys, 3), quoted_list(columns_)));
    }
    std::sort(keys.begin(), keys.end());
    return keys;
}

}  // namespace termcover
