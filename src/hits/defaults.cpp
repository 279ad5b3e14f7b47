#include "hits/defaults.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hits/column_names.hpp"
#include "table/rules.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

using Names = std::vector<std::string>;

/// The first alternative whose column the table has, or nothing.
template <class ColumnOf>
std::string first_usable(const Names& alternatives, const TestColumns& tests, ColumnOf column_of) {
    const auto found = std::find_if(alternatives.begin(), alternatives.end(),
                                    [&](const std::string& one) { return tests.has(column_of(one)); });
    return found == alternatives.end() ? "" : *found;
}

std::string column_of_order(const std::string& order) {
    return order.substr(0, order.rfind(':'));
}

void add_groups(ListSource& source, const TableReader& table, const Preset& preset) {
    const auto is_there = [&](const std::string& name) { return table.find_column(name).has_value(); };
    if (source.group_column.empty() && std::all_of(preset.groups.begin(), preset.groups.end(), is_there)) {
        for (const std::string& name : preset.groups) {
            source.group_column += (source.group_column.empty() ? "" : "+") + name;
        }
    }
}

/// A rule on the column of experiments chooses among them. It says nothing of what a hit is.
void move_rules_on_groups(ListSource& source, const TableReader& table) {
    const auto group = source.group_column.empty() ? table.find_any_column(contrast_names)
                                                   : table.find_column(source.group_column);
    const auto picks_hits = [&](const std::string& rule) {
        return !group || table.find_column(column_of_rule(rule)) != group;
    };
    const auto others = std::stable_partition(source.where.begin(), source.where.end(), picks_hits);
    source.keep.insert(source.keep.end(), others, source.where.end());
    source.where.erase(others, source.where.end());
}

/// Perseus marks the hits of a volcano plot or an ANOVA with a "+".
std::optional<std::size_t> find_flag(const TableReader& table) {
    const auto flag =
        table.find_any_column({"Significant", "C: Significant", "ANOVA Significant", "C: ANOVA Significant"});
    const auto is_flag = [&](const Row& row) { return row[*flag] == "+" || is_missing(row[*flag]); };
    return flag && std::ranges::all_of(table.sample(), is_flag) ? flag : std::nullopt;
}

void add_default_rule(ListSource& source, const TableReader& table, const TestColumns& tests,
                      const Preset& preset, ListRole role) {
    if (const std::string own = first_usable(preset.rules, tests, column_of_rule); !own.empty()) {
        source.where = {own};
    } else if (const auto adjusted = tests.paired(TestValue::adjusted_p)) {
        source.where = {adjusted->pattern + " < 0.05"};
    } else if (const auto column = tests.only_adjusted_p(); column && preset.name.empty()) {
        // A test of several groups at once, such as an F-test, has no one effect.
        source.where = {table.column_name(*column) + " < 0.05"};
    } else if (const auto flag = find_flag(table)) {
        source.where = {table.column_name(*flag) + " == +"};
    } else if (const auto raw = tests.paired(TestValue::p); raw && role == ListRole::hits) {
        const std::string rule = raw->pattern + " < 0.05";
        throw InputError(
            table.source(),
            fmt::format(
                R"(has p-values, but no one column that is named as adjusted ones. Give the rule for a hit with "where", on adjusted p-values if it has any, or else such as "{}". Or set "format": "list" if every row is a hit)",
                rule))
            .advise(".where", rule)
            .advise(".format", "list");
    } else if (!preset.rules.empty()) {
        source.where = {preset.rules.front()};  // Reading it names the column that is missing.
    } else if (!preset.name.empty() && role == ListRole::hits) {
        throw InputError(
            table.source(),
            fmt::format(
                R"(read as {}, it lists all that was measured, not hits. {}ick the hits with "where" or "top", or set "format": "list" if every row is a hit)",
                preset.name,
                preset.genes.empty() ? "P" : R"(Give it as "observed" beside a list of hits, or p)"))
            .advise(".where")
            .advise(".top")
            .advise(".format", "list");
    }
}

void add_default_order(ListSource& source, const TestColumns& tests, const Preset& preset) {
    source.rank_by = first_usable(preset.orders, tests, column_of_order);
    for (const TestValue value : {TestValue::p, TestValue::adjusted_p}) {
        if (const auto paired = tests.paired(value); paired && source.rank_by.empty()) {
            source.rank_by = paired->pattern + ":low";
        }
    }
}

/// Of the preset's columns of effects, the first with the fewest gaps. On scaled data scanpy has no fold
/// change for most genes, but its scores still have the sign.
std::string fullest_effect(const TableReader& table, const TestColumns& tests, const Preset& preset) {
    Names effects;
    std::ranges::copy_if(preset.effects, std::back_inserter(effects),
                         [&](const std::string& name) { return tests.has(name); });
    const auto gaps = [&](const std::string& name) {
        const auto column = table.find_column(name);
        return std::ranges::count_if(table.sample(),
                                     [&](const Row& row) { return column && is_missing(row[*column]); });
    };
    return effects.empty() ? "" : std::ranges::min(effects, {}, gaps);
}

/// Whether the user's own rules or order say which way a hit must go.
bool chooses_direction(const ListSource& source, const TableReader& table, const Preset& preset) {
    const auto is_effect = [&](const std::string& name) {
        const auto column = table.find_column(name);
        return column && std::ranges::any_of(preset.effects, [&](const std::string& effect) {
                   return table.find_column(effect) == column;
               });
    };
    const Operand order = parse_operand(column_of_order(source.rank_by));
    return (is_effect(order.column) && (order.absolute || source.rank_by.ends_with("low"))) ||
           std::ranges::any_of(source.where, is_effect, column_of_rule);
}

}  // namespace

bool has_selection(const ListSource& source) {
    return !source.where.empty() || source.top || source.top_percent;
}

std::string column_of_rule(const std::string& rule) {
    Names names;
    Rules::add_columns({rule}, names);
    return names.front();
}

ListSource with_defaults(ListSource source, const TableReader& table, const TestColumns& tests,
                         const Preset* fitting, ListRole role) {
    if (role == ListRole::observed) {
        return source;
    }
    Preset preset = fitting != nullptr ? *fitting : Preset();
    add_groups(source, table, preset);
    move_rules_on_groups(source, table);
    std::copy_if(preset.keep.begin(), preset.keep.end(), std::back_inserter(source.keep),
                 [&](const std::string& rule) { return tests.has(column_of_rule(rule)); });
    // A table that was joined from several of a tool's may still have one contrast under the plain names.
    if (const auto wide = tests.paired(TestValue::adjusted_p);
        wide && wide->pair_count > 1 && source.preset.empty() && !preset.has_sides) {
        preset = {.name = preset.name, .genes = preset.genes};
    }
    if (role == ListRole::ranks) {
        source.rank_by =
            source.rank_by.empty() ? first_usable(preset.statistics, tests, std::identity()) : source.rank_by;
    } else if (!has_selection(source) && source.format != "list") {
        add_default_rule(source, table, tests, preset, role);
    } else if ((source.top || source.top_percent) && source.rank_by.empty()) {
        add_default_order(source, tests, preset);
    }
    const std::string effect = fullest_effect(table, tests, preset);
    if (preset.has_sides) {
        source.split = false;
    } else if (source.split || role == ListRole::ranks) {
        source.split_by = source.split_by.empty() ? effect : source.split_by;
    } else if (preset.markers && !effect.empty() && !splits(source) && has_selection(source) &&
               !chooses_direction(source, table, preset)) {
        source.where.push_back(effect + " > 0");
    }
    return source;
}

}  // namespace termcover
