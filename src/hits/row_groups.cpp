#include "hits/row_groups.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/distinct.hpp"
#include "hits/column_names.hpp"
#include "hits/defaults.hpp"
#include "text/cells.hpp"
#include "text/spelling.hpp"

namespace termcover {
namespace {

/// A column with more values is not suspected of naming experiments.
constexpr std::size_t most_experiments = 5000;

/// For each id that repeats within an experiment, its rows.
struct Repeats {
    std::vector<std::vector<std::uint32_t>> rows;
    std::size_t id_count = 0;  ///< Of all ids, counted once in each experiment.
};

Repeats find_repeats(const IdList& all, const std::vector<RowGroups::Group>& groups) {
    Repeats repeats;
    for (const RowGroups::Group& group : groups) {
        struct Seen {
            std::uint32_t first_row;
            std::optional<std::size_t> repeat;
        };
        TextMap<Seen> seen;
        seen.reserve(group.rows.size());
        for (const std::uint32_t row : group.rows) {
            auto& [first_row, repeat] = seen.try_emplace(all.ids[row], Seen{row}).first->second;
            if (first_row != row && !repeat) {
                repeat = repeats.rows.size();
                repeats.rows.push_back({first_row});
            }
            if (repeat) {
                repeats.rows[*repeat].push_back(row);
            }
        }
        repeats.id_count += seen.size();
    }
    return repeats;
}

struct Spread {
    std::size_t ids = 0;    ///< The repeated ids that have several values in a column.
    std::size_t pairs = 0;  ///< The distinct pairs of a repeated id and a value.
};

Spread spread_over(const Repeats& repeats, const std::vector<std::uint32_t>& codes) {
    Spread spread;
    for (std::vector<std::uint32_t> values : repeats.rows) {
        std::transform(values.begin(), values.end(), values.begin(),
                       [&](std::uint32_t row) { return codes[row]; });
        const std::size_t count = distinct(std::move(values)).size();
        spread.ids += count > 1 ? 1 : 0;
        spread.pairs += count;
    }
    return spread;
}

}  // namespace

RowGroups::RowGroups(const TableReader& table, const ListSource& source,
                     const std::vector<std::size_t>& columns, const std::vector<std::size_t>& suspects)
    : table_(table), source_(source), columns_(columns.size()), suspects_(suspects.size()) {
    for (std::size_t i = 0; i < columns.size(); ++i) {
        columns_[i].position = columns[i];
    }
    for (std::size_t i = 0; i < suspects.size(); ++i) {
        suspects_[i].position = suspects[i];
    }
}

void RowGroups::add(const Row& row) {
    for (std::vector<CodedColumn>* columns : {&columns_, &suspects_}) {
        for (CodedColumn& column : *columns) {
            const std::string_view value = clean_id(row[column.position]);
            const bool as_above = !column.codes.empty() && column.values[column.codes.back()] == value;
            column.codes.push_back(as_above ? column.codes.back() : column.values.add(value));
        }
    }
    std::erase_if(suspects_,
                  [](const CodedColumn& column) { return column.values.size() > most_experiments; });
}

std::vector<RowGroups::Group> RowGroups::by_columns(const IdList& all) const {
    std::vector<Group> groups(columns_.empty() ? 1 : 0);
    IdPool names;
    IdPool appearances;
    std::size_t group = 0;
    for (std::uint32_t row = 0; row < all.ids.size(); ++row) {
        const auto changes = [&](const CodedColumn& column) {
            return row == 0 || column.codes[row] != column.codes[row - 1];
        };
        if (std::any_of(columns_.begin(), columns_.end(), changes)) {
            std::string name;
            for (const CodedColumn& column : columns_) {
                const std::string& value = column.values[column.codes[row]];
                if (value.empty()) {
                    throw InputError(all.file, all.lines[row],
                                     fmt::format("the row has no experiment in column \"{}\"; fill it in",
                                                 table_.column_name(column.position)));
                }
                name += (name.empty() ? "" : "_") + value;
            }
            const auto known = names.find(name);
            group = known ? *known : names.add(composed(name));
            if (group == groups.size()) {
                const std::size_t alike =
                    appearances.add(appearance(name.substr(0, name.find_last_not_of('.') + 1)));
                if (alike < group && source_.group_column.empty()) {
                    throw InputError(
                        all.file, all.lines[row],
                        fmt::format(
                            R"(the experiments "{}" and "{}" look like one. Spell them alike or, if they are two, set "group_column": "{}")",
                            names[alike], name, column_names()))
                        .advise(".group_column", column_names());
                }
                groups.push_back({names[group]});
            }
        }
        if (!all.ids[row].empty()) {
            groups[group].rows.push_back(row);
        }
    }
    return groups;
}

bool RowGroups::is_named_as_group(const CodedColumn& column) const {
    const auto is_it = [key = name_key(table_.column_name(column.position))](const std::string& name) {
        return name_key(name) == key;
    };
    return std::any_of(group_names.begin(), group_names.end(), is_it) ||
           std::any_of(further_group_names.begin(), further_group_names.end(), is_it);
}

/// Probes or sites of one gene repeat its id too, and some of them differ in any column. A column of
/// experiments differs for nearly every id that repeats, and either parts all of its rows or gives it every
/// value.
RowGroups::CodedColumn* RowGroups::find_divider(const IdList& all, const std::vector<Group>& groups) {
    const Repeats repeats =
        suspects_.empty() && !has_selection(source_) ? Repeats() : find_repeats(all, groups);
    repeat_count_ = 0;
    for (const auto& rows : repeats.rows) {
        repeat_count_ += rows.size() - 1;
    }
    CodedColumn* best = nullptr;
    std::pair<bool, std::size_t> best_claim;
    for (CodedColumn& column : suspects_) {
        const auto [across, pairs] = spread_over(repeats, column.codes);
        const bool is_named = is_named_as_group(column);
        const std::size_t repeated = repeats.rows.size();
        const bool is_regular =
            10 * pairs >= 9 * std::min(repeated + repeat_count_, repeated * column.values.size());
        const bool divides =
            is_named ? 2 * across > repeated && 100 * across >= repeats.id_count
                     : is_regular && 10 * across >= 9 * repeated && 20 * across >= repeats.id_count;
        if (across > 0 && divides && std::pair(is_named, across) > best_claim) {
            best = &column;
            best_claim = {is_named, across};
        }
    }
    return best;
}

std::vector<RowGroups::Group> RowGroups::divide(const IdList& all) {
    std::vector<Group> groups = by_columns(all);
    while (CodedColumn* divider = find_divider(all, groups)) {
        const bool is_certain = is_named_as_group(*divider) && source_.group_column.empty();
        const std::string name = table_.column_name(divider->position);
        columns_.push_back(std::move(*divider));
        suspects_.erase(suspects_.begin() + (divider - suspects_.data()));
        if (!is_certain) {
            throw InputError(
                all.file,
                fmt::format(
                    R"(ids repeat across the values of column "{}", such as "{}" and "{}", so it may hold several experiments. If so, set "group_column": "{}". If its rows are one experiment's, set "pool": true)",
                    name, columns_.back().values[0], columns_.back().values[1], column_names()))
                .advise(".group_column", column_names())
                .advise(".pool", "true");
        }
        groups = by_columns(all);
    }
    return groups;
}

std::string RowGroups::column_names() const {
    std::string names;
    for (const CodedColumn& column : columns_) {
        names += (names.empty() ? "" : "+") + table_.column_name(column.position);
    }
    return names;
}

}  // namespace termcover
