#include "hits/selection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "core/id_pool.hpp"
#include "hits/list_columns.hpp"

namespace termcover {
namespace {

bool splits(const ListSource& source) {
    return source.split || !source.split_by.empty();
}

std::string effect_name(const TableReader& table, const Preset* preset) {
    if (preset == nullptr || preset->effects.empty()) {
        return "";
    }
    const auto found = table.find_any_column(preset->effects);
    return found ? table.column_name(*found) : preset->effects.front();
}

std::vector<std::string> rules_for(const TableReader& table, const ListSource& source, const Preset* preset,
                                   ListRole role) {
    if (preset == nullptr || has_selection(source) || source.format == "list" || role == ListRole::observed) {
        return source.where;
    }
    if (!preset->rule.empty()) {
        std::vector<std::string> rules{preset->rule};
        if (preset->markers && !splits(source)) {
            rules.push_back(effect_name(table, preset) + " > 0");
        }
        return rules;
    }
    if (role == ListRole::hits) {
        throw InputError(
            table.file(),
            fmt::format(
                "read as {}, it lists all that was measured, not hits. {}", preset->name,
                preset->genes.empty()
                    ? R"(Pick the hits with "top" or "where", and tell up from down with "split")"
                    : R"(Give it as "observed" beside a list of hits, or pick the hits with "where" or with "top" )"
                      R"(and "rank_by", or set "format": "list" if every row is a hit)"));
    }
    return {};
}

IdList rows_at(const IdList& rows, const std::vector<std::size_t>& positions, const std::string& name) {
    IdList list{.name = name, .file = rows.file};
    for (const std::size_t position : positions) {
        list.ids.push_back(rows.ids[position]);
        list.lines.push_back(rows.lines[position]);
    }
    return list;
}

}  // namespace

Selection::Selection(const TableReader& table, const ListSource& source, const Preset* preset, ListRole role)
    : table_(table),
      source_(source),
      texts_(rules_for(table, source, preset, role)),
      rules_(table, texts_, source.where.empty() ? "preset" : "where"),
      background_(source.background),
      wants_tested_(role == ListRole::background && !has_selection(source)) {
    if (splits(source)) {
        const std::string name = source.split_by.empty() ? effect_name(table, preset) : source.split_by;
        if (name.empty()) {
            throw InputError(table.file(), "set \"split_by\" to the column whose sign tells up from down; " +
                                               table.describe_columns());
        }
        effect_ = table.column(name, "split_by");
    }
    if (source.top || source.top_percent) {
        find_ranking(preset);
    } else if (!source.rank_by.empty()) {
        throw InputError(table.file(), "the key \"rank_by\" needs \"top\" or \"top_percent\"");
    }
    const auto is_there = [&](const std::string& column) { return table.find_column(column).has_value(); };
    if (preset != nullptr && !preset->rule.empty() && source.background.empty() &&
        std::all_of(preset->signature.begin(), preset->signature.end(), is_there)) {
        preset_rule_.emplace(table, std::vector{preset->rule}, "preset");
    }
    const bool selects = !texts_.empty() || rank_;
    if (background_.empty()) {
        background_ = role == ListRole::hits && selects && (preset == nullptr || !preset->markers)
                          ? "tested"
                          : "universe";
    } else if (background_ != "tested" && background_ != "rows" && background_ != "universe") {
        throw InputError(
            table.file(),
            fmt::format("\"background\" must be tested, rows or universe, but it is \"{}\"", background_));
    } else if (background_ != "universe" && !selects) {
        throw InputError(table.file(),
                         "every row is a hit, so the rows cannot be the background; pick the hits with "
                         "\"where\" or \"top\"");
    }
}

void Selection::find_ranking(const Preset* preset) {
    const double percent = source_.top_percent.value_or(100);
    if ((source_.top && source_.top_percent) || source_.top == 0 || !(percent > 0 && percent <= 100)) {
        throw InputError(table_.file(),
                         "give either \"top\", from 1, or \"top_percent\", above 0 and up to 100");
    }
    std::string rank_by = source_.rank_by;
    if (rank_by.empty() && preset != nullptr) {
        rank_by = preset->rank_by.empty() ? effect_name(table_, preset) + ":high" : preset->rank_by;
    }
    const std::size_t colon = rank_by.rfind(':');
    const std::string order = lower_case(trimmed(rank_by.substr(colon + 1)));
    if (colon == std::string::npos || colon == 0 || (order != "high" && order != "low")) {
        throw InputError(table_.file(),
                         "set \"rank_by\" to COLUMN:high or COLUMN:low, to say which rows are the top; " +
                             table_.describe_columns());
    }
    const Operand operand = parse_operand(rank_by.substr(0, colon));
    rank_ = table_.column(operand.column, "rank_by");
    highest_first_ = order == "high";
    // The top of the down side is the most negative.
    absolute_ = operand.absolute || (effect_ && highest_first_);
}

RowGroup::Verdict Selection::judge(const Row& row) const {
    const std::optional<bool> passes = rules_.test(row);
    const std::optional<double> effect = effect_ ? table_.number(row, *effect_) : 0.0;
    const std::optional<double> rank = rank_ ? table_.number(row, *rank_) : 0.0;
    if (!passes || !effect || !rank) {
        return {.tested = false, .passes = false};
    }
    const double value = absolute_ ? std::abs(*rank) : *rank;
    return {.passes = *passes,
            .insignificant = !preset_rule_ || !preset_rule_->passes(row),
            .effect = *effect,
            .strength = highest_first_ ? value : -value};
}

/// An id counts once, by its best row. All that tie with the last are kept, so the order of rows plays no
/// part.
void Selection::keep_top(const RowGroup& group, std::size_t tested, std::vector<std::size_t>& rows) const {
    const std::size_t count =
        source_.top ? *source_.top
                    : static_cast<std::size_t>(
                          std::ceil(*source_.top_percent * static_cast<double>(tested) / 100 - 1e-9));
    const auto strength = [&](std::size_t row) { return group.verdicts[row].strength; };
    std::vector<std::size_t> order = rows;
    std::sort(order.begin(), order.end(),
              [&](std::size_t a, std::size_t b) { return strength(a) > strength(b); });
    IdPool ids;
    for (const std::size_t last : order) {
        ids.add(group.rows.ids[last]);
        if (ids.size() >= count) {
            std::erase_if(rows, [&](std::size_t row) { return strength(row) < strength(last); });
            return;
        }
    }
}

std::vector<NamedList> Selection::pick(RowGroup group) const {
    const std::string name = group.rows.name;
    if (takes_every_row()) {
        return {{std::move(group.rows)}};
    }
    std::vector<std::size_t> tested;
    std::vector<std::vector<std::size_t>> sides(effect_ ? 2 : 1);
    IdPool tested_ids;
    for (std::size_t row = 0; row < group.verdicts.size(); ++row) {
        const RowGroup::Verdict& verdict = group.verdicts[row];
        if (verdict.tested || background_ == "rows") {
            tested.push_back(row);
            tested_ids.add(group.rows.ids[row]);
        }
        if (verdict.passes && (!effect_ || verdict.effect != 0)) {
            sides[verdict.effect < 0 ? 1 : 0].push_back(row);
        }
    }
    if (wants_tested_) {
        return {{rows_at(group.rows, tested, name)}};
    }
    const auto background = background_ == "universe"
                                ? nullptr
                                : std::make_shared<const IdList>(rows_at(group.rows, tested, name));
    const bool cut_down = std::none_of(group.verdicts.begin(), group.verdicts.end(),
                                       std::mem_fn(&RowGroup::Verdict::insignificant));
    std::vector<NamedList> lists;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (rank_) {
            keep_top(group, tested_ids.size(), sides[side]);
        }
        const std::string suffix = !effect_ ? "" : side == 0 ? "_up" : "_down";
        lists.push_back({rows_at(group.rows, sides[side], name + suffix), name, background, cut_down,
                         !effect_    ? Trend::none
                         : side == 0 ? Trend::up
                                     : Trend::down,
                         rule_in_words(), effect_ ? table_.column_name(*effect_) : ""});
    }
    return lists;
}

std::string Selection::rule_in_words() const {
    std::string text;
    for (const std::string& rule : texts_) {
        text += (text.empty() ? "" : " and ") + rule;
    }
    if (rank_) {
        text += fmt::format(
            "{}the {} with the {}{} \"{}\"", texts_.empty() ? "" : ", and of those ",
            source_.top ? std::to_string(*source_.top) : fmt::format("{}%", *source_.top_percent),
            highest_first_ ? "highest" : "lowest", absolute_ ? " absolute" : "", table_.column_name(*rank_));
    }
    return text;
}

std::string Selection::describe() const {
    if (takes_every_row()) {
        return "every row counts";
    }
    if (wants_tested_) {
        return "the rows that were tested count";
    }
    std::string text = "hits";
    for (std::size_t i = 0; i < texts_.size(); ++i) {
        text += (i == 0 ? " have " : " and ") + texts_[i];
    }
    if (rank_) {
        text += fmt::format(
            "{} are the {} with the {}{} \"{}\", ties included", texts_.empty() ? "" : " and",
            source_.top ? std::to_string(*source_.top) : fmt::format("{}%", *source_.top_percent),
            highest_first_ ? "highest" : "lowest", absolute_ ? " absolute" : "", table_.column_name(*rank_));
    }
    if (effect_) {
        text += fmt::format(", up and down by \"{}\"", table_.column_name(*effect_));
    }
    return text + (background_ == "tested" ? "; the tested rows are the background"
                   : background_ == "rows" ? "; all rows are the background"
                                           : "; the table gives no background");
}

}  // namespace termcover
