#include "hits/defaults.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hits/column_names.hpp"
#include "table/rules.hpp"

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

void add_default_rule(ListSource& source, const TableReader& table, const TestColumns& tests,
                      const Preset& preset, ListRole role) {
    if (!preset.rules.empty()) {
        const std::string rule = first_usable(preset.rules, tests, column_of_rule);
        source.where = {rule.empty() ? preset.rules.front() : rule};
    } else if (const auto adjusted = tests.paired(TestValue::adjusted_p)) {
        source.where = {adjusted->pattern + " < 0.05"};
    } else if (const auto raw = tests.paired(TestValue::p); raw && role == ListRole::hits) {
        const std::string rule = raw->pattern + " < 0.05";
        throw InputError(
            table.source(),
            fmt::format(
                R"(has p-values, but no adjusted ones to pick the hits by. Give your own rule with "where", such as "{}", or set "format": "list" if every row is a hit)",
                rule))
            .advise(".where", rule)
            .advise(".format", "list");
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

/// A marker is more abundant in its cluster, unless the user's own rules speak of the effect.
void keep_markers_positive(ListSource& source, const TableReader& table, const std::string& effect) {
    const auto is_on_effect = [&](const std::string& rule) {
        return table.find_column(column_of_rule(rule)) == table.find_column(effect);
    };
    const Operand order = parse_operand(column_of_order(source.rank_by));
    const bool ranks_otherwise = table.find_column(order.column) == table.find_column(effect) &&
                                 (order.absolute || source.rank_by.ends_with("low"));
    if (!ranks_otherwise && std::none_of(source.where.begin(), source.where.end(), is_on_effect)) {
        source.where.push_back(effect + " > 0");
    }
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
    const std::string effect = first_usable(preset.effects, tests, std::identity());
    if (preset.has_sides) {
        source.split = false;
    } else if (source.split || role == ListRole::ranks) {
        source.split_by = source.split_by.empty() ? effect : source.split_by;
    } else if (preset.markers && !effect.empty() && !splits(source) && has_selection(source)) {
        keep_markers_positive(source, table, effect);
    }
    return source;
}

}  // namespace termcover
