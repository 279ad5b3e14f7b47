#include "hits/hit_picker.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/id_pool.hpp"
#include "hits/cut_table.hpp"
#include "hits/defaults.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

IdList rows_at(const IdList& all, std::span<const std::uint32_t> rows, const std::string& name) {
    IdList list{.name = name, .file = all.file};
    list.ids.reserve(rows.size());
    for (const std::uint32_t row : rows) {
        list.ids.push_back(all.ids[row]);
        list.lines.push_back(all.lines[row]);
    }
    return list;
}

std::size_t count_distinct(const IdList& list) {
    IdPool ids;
    for (const std::string& id : list.ids) {
        ids.add(id);
    }
    return ids.size();
}

/// "P value {} < 0.05" as "P value < 0.05", so that the same words serve every contrast of a wide table.
std::string without_label(std::string rule) {
    if (std::string name = column_of_rule(rule); is_pattern(name) && name != "{}") {
        const std::size_t start = rule.find(name);
        const std::size_t length = name.size();
        name.erase(name.find("{}"), 2);
        name.erase(name.find_last_not_of(" _.:|()") + 1);
        rule.replace(start, length, name.erase(0, name.find_first_not_of(" _.:|()")));
    }
    return rule;
}

/// For a column that no key names, so that text in it is no error.
double log_p_in(std::string_view cell) {
    const double p = number_or_nan(cell);
    return p > 1e-300 ? std::log(p) : p >= 0 ? log_magnitude(cell) : NAN;
}

}  // namespace

HitPicker::HitPicker(const TableReader& table, const ListSource& source, ContrastColumns columns,
                     std::string background)
    : table_(table),
      source_(source),
      columns_(std::move(columns)),
      background_(std::move(background)),
      rules_(table, columns_.rules, "where"),
      p_(columns_.p ? columns_.p : columns_.adjusted_p),
      splits_(splits(source)) {}

void HitPicker::add(const Row& row) {
    const std::optional<bool> passes = rules_.test(row);
    const double effect = !columns_.effect ? NAN
                          : splits_        ? table_.number(row, *columns_.effect).value_or(NAN)
                                           : number_or_nan(row[*columns_.effect]);
    const double order = columns_.order ? table_.number(row, *columns_.order).value_or(NAN) : 0;
    const bool tested = passes && !(splits_ && std::isnan(effect)) && !std::isnan(order);
    verdicts_.push_back({tested, passes.value_or(false), effect, columns_.absolute ? std::abs(order) : order,
                         p_ ? log_p_in(row[*p_]) : NAN});
    if (!tested) {
        count_missing(row);
    }
}

void HitPicker::count_missing(const Row& row) {
    std::vector<std::optional<std::size_t>> needed;
    for (const std::size_t column : rules_.columns()) {
        needed.emplace_back(column);
    }
    needed.insert(needed.end(), {columns_.order, columns_.effect});
    for (const std::optional<std::size_t>& column : needed) {
        if (column && is_missing(row[*column])) {
            ++missing_[table_.column_name(*column)];
            return;
        }
    }
}

void HitPicker::finish() {
    const auto none = [&](auto test) { return std::none_of(verdicts_.begin(), verdicts_.end(), test); };
    is_plain_ratio_ =
        columns_.effect_kind == TestValue::ratio && none([](const Verdict& row) { return row.effect < 0; });
    for (Verdict& row : verdicts_) {
        row.effect = is_plain_ratio_ ? std::log2(row.effect) : row.effect;
    }
    order_has_effects_sign_ = splits_ && !columns_.absolute && columns_.highest_first &&
                              (columns_.order == columns_.effect ||
                               none([](const Verdict& row) { return row.order * row.effect < 0; }));
}

/// An id counts once, by its best row. All that tie with the last are kept, so the order of rows plays no
/// part.
void HitPicker::keep_top(const IdList& all, std::size_t tested_count, bool is_down,
                         std::vector<std::uint32_t>& rows) const {
    const std::size_t count =
        source_.top ? *source_.top
                    : static_cast<std::size_t>(
                          std::ceil(*source_.top_percent * static_cast<double>(tested_count) / 100 - 1e-9));
    // By a signed measure such as a t-statistic, the top of the down side is the most negative.
    const double sign = columns_.highest_first && !(is_down && order_has_effects_sign_) ? 1 : -1;
    const auto strength = [&](std::uint32_t row) { return sign * verdicts_[row].order; };
    std::vector<std::uint32_t> order = rows;
    std::sort(order.begin(), order.end(),
              [&](std::uint32_t a, std::uint32_t b) { return strength(a) > strength(b); });
    IdPool ids;
    for (const std::uint32_t last : order) {
        ids.add(all.ids[last]);
        if (ids.size() >= count) {
            std::erase_if(rows, [&](std::uint32_t row) { return strength(row) < strength(last); });
            return;
        }
    }
}

std::string HitPicker::sign_of_cut_in(std::span<const std::uint32_t> rows) const {
    TestedValues p{p_ ? table_.column_name(*p_) : "", columns_.p ? TestValue::p : TestValue::adjusted_p};
    TestedValues effects{columns_.effect ? table_.column_name(*columns_.effect) : "", columns_.effect_kind};
    for (const std::uint32_t row : rows) {
        if (!std::isnan(verdicts_[row].log_p)) {
            p.values.push_back(std::exp(verdicts_[row].log_p));
        }
        if (!std::isnan(verdicts_[row].effect)) {
            effects.values.push_back(verdicts_[row].effect);
        }
    }
    // The effects that are left among many gaps say nothing about the whole table.
    if (10 * effects.values.size() < 9 * p.values.size()) {
        effects.values.clear();
    }
    return sign_of_cut(p, effects);
}

IdList HitPicker::tested(const IdList& all, std::span<const std::uint32_t> rows,
                         const std::string& name) const {
    std::vector<std::uint32_t> kept;
    std::copy_if(rows.begin(), rows.end(), std::back_inserter(kept),
                 [&](std::uint32_t row) { return verdicts_[row].tested || background_ == "rows"; });
    return rows_at(all, kept, name);
}

std::vector<NamedList> HitPicker::hits(const IdList& all, std::span<const std::uint32_t> rows,
                                       const std::string& name) const {
    std::vector<std::vector<std::uint32_t>> sides(splits_ ? 2 : 1);
    for (const std::uint32_t row : rows) {
        if (const Verdict& verdict = verdicts_[row];
            verdict.tested && verdict.passes && (!splits_ || verdict.effect != 0)) {
            sides[splits_ && verdict.effect < 0 ? 1 : 0].push_back(row);
        }
    }
    const auto background = std::make_shared<const IdList>(tested(all, rows, name));
    NamedList common{.whole = name,
                     .tested = background_ == "universe" ? nullptr : background,
                     .rule = rule_in_words(),
                     .split_by = splits_ ? table_.column_name(*columns_.effect) : ""};
    // A few rows of a large table may all be significant by chance.
    constexpr std::size_t enough_rows = 10;
    if (common.tested && source_.background.empty() &&
        (rows.size() >= enough_rows || verdicts_.size() < enough_rows * enough_rows)) {
        common.sign_of_cut = sign_of_cut_in(rows);
    }
    std::vector<NamedList> lists(sides.size(), common);
    for (std::size_t side = 0; side < sides.size(); ++side) {
        if (columns_.order) {
            keep_top(all, source_.top ? 0 : count_distinct(*background), side == 1, sides[side]);
        }
        lists[side].trend = !splits_ ? Trend::none : side == 0 ? Trend::up : Trend::down;
        lists[side].list = rows_at(all, sides[side], name + (!splits_ ? "" : side == 0 ? "_up" : "_down"));
    }
    return lists;
}

NamedList HitPicker::ranked(const IdList& all, std::span<const std::uint32_t> rows,
                            const std::string& name) const {
    std::vector<std::uint32_t> kept;
    std::copy_if(rows.begin(), rows.end(), std::back_inserter(kept),
                 [&](std::uint32_t row) { return verdicts_[row].passes; });
    NamedList list{.list = rows_at(all, kept, name), .whole = name};
    const auto fill = [&](std::optional<std::size_t> column, double Verdict::*value, double sign,
                          std::string& column_name, std::vector<double>& values) {
        for (std::size_t i = 0; column && i < kept.size(); ++i) {
            values.push_back(sign * verdicts_[kept[i]].*value);
        }
        column_name = column ? table_.column_name(*column) : "";
    };
    RowValues& values = list.values;
    fill(columns_.order, &Verdict::order, columns_.highest_first ? 1 : -1, values.statistic_column,
         values.statistics);
    fill(p_, &Verdict::log_p, 1, values.p_column, values.log_p);
    fill(columns_.effect, &Verdict::effect, 1, values.effect_column, values.effects);
    return list;
}

std::size_t HitPicker::unchanged_count() const {
    return std::count_if(verdicts_.begin(), verdicts_.end(),
                         [&](const Verdict& row) { return splits_ && row.passes && row.effect == 0; });
}

std::string HitPicker::rule_in_words() const {
    std::string text;
    for (const std::string& rule : source_.where) {
        text += (text.empty() ? "" : " and ") + without_label(rule);
    }
    if (columns_.order) {
        text +=
            fmt::format("{}the {} with the {}{} {}", text.empty() ? "" : ", and of those ",
                        source_.top ? std::to_string(*source_.top) : fmt::format("{}%", *source_.top_percent),
                        columns_.highest_first ? "highest" : "lowest",
                        columns_.absolute || order_has_effects_sign_ ? " absolute" : "",
                        table_.column_name(*columns_.order));
    }
    return text;
}

std::string HitPicker::describe(bool is_one_of_several) const {
    const std::string rule = rule_in_words();
    std::string text = rule.empty() ? "every row is a hit"
                                    : (source_.where.empty() ? "hits are " : "hits have ") + rule +
                                          (columns_.order ? ", ties included" : "");
    if (splits_) {
        text +=
            fmt::format(", up and down by {}\"{}\"{}", is_one_of_several ? "columns like " : "",
                        table_.column_name(*columns_.effect), is_plain_ratio_ ? " above and below 1" : "");
    }
    return text + (background_ == "tested" ? "; the tested rows are the background"
                   : background_ == "rows" ? "; all rows are the background"
                                           : "; the table gives no background");
}

}  // namespace termcover
