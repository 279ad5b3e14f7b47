#include "hits/contrast_columns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "hits/defaults.hpp"
#include "table/rules.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// A column that a key names, which each contrast needs.
struct Need {
    std::string name;
    ColumnFamily family;  ///< Empty unless the name is a pattern.
};

std::vector<const LabelledColumn*> unpaired(const ColumnFamily& family, const ColumnFamily& others) {
    std::vector<const LabelledColumn*> left;
    for (const LabelledColumn& column : family) {
        if (with_key(others, column.key) == nullptr) {
            left.push_back(&column);
        }
    }
    return left;
}

class ContrastFinder {
public:
    ContrastFinder(const TableReader& table, const TestColumns& tests, const ListSource& source,
                   ListRole role, std::vector<std::string>& warnings)
        : table_(table), tests_(tests), source_(source), role_(role), warnings_(warnings) {
        for (const std::string& rule : source.where) {
            rules_.push_back(need(column_of_rule(rule), "where"));
        }
        if (!source.rank_by.empty()) {
            read_order();
        }
        effect_ = need(source.split_by, "split_by");
        find_labels();
        if (effect_.name.empty()) {
            effect_.family = tests.effects_beside(labels_);
        }
    }

    std::vector<ContrastColumns> find() {
        if (is_wide_) {
            pair_leftovers();
        }
        std::vector<ContrastColumns> contrasts;
        const ColumnFamily p = tests_.beside(labels_, {TestValue::p});
        const ColumnFamily adjusted = tests_.beside(labels_, {TestValue::adjusted_p});
        for (const LabelledColumn& label : labels_) {
            if (std::optional<ContrastColumns> contrast = contrast_of(label)) {
                contrast->p = own_column(p, label);
                contrast->adjusted_p = own_column(adjusted, label);
                contrasts.push_back(std::move(*contrast));
            }
        }
        if (contrasts.empty()) {
            throw InputError(
                table_.source(),
                (is_wide_ && !splits(source_)
                     ? "no experiment has a column for each pattern; "
                     : R"(it is not clear which column's sign tells up from down. Name it as "split_by", or do not split; )") +
                    table_.describe_columns())
                .advise(".split_by");
        }
        return contrasts;
    }

private:
    Need need(const std::string& name, std::string_view key) const {
        Need result{name, is_pattern(name) ? tests_.matching(name) : ColumnFamily()};
        const auto holds_text = [&](const LabelledColumn& column) {
            return std::any_of(table_.sample().begin(), table_.sample().end(), [&](const Row& row) {
                return !is_missing(row[column.position]) && !parse_number(row[column.position]);
            });
        };
        if (name == "{}") {
            std::erase_if(result.family, [&](const LabelledColumn& column) {
                return column.position == 0 || holds_text(column);
            });
        }
        if (is_pattern(name) && result.family.empty()) {
            throw InputError(table_.source(), fmt::format(R"(no column fits "{}" (key "{}"); {})", name, key,
                                                          table_.describe_columns()));
        }
        return result;
    }

    void read_order() {
        const std::size_t colon = source_.rank_by.rfind(':');
        const std::string side =
            colon == std::string::npos ? "" : lower_case(trimmed(source_.rank_by.substr(colon + 1)));
        const bool has_side = side == "high" || side == "low";
        if (!has_side && role_ != ListRole::ranks) {
            throw InputError(table_.source(),
                             R"("rank_by" must end in ":high" or ":low", to say which rows are the top)")
                .advise(".rank_by", source_.rank_by + ":high");
        }
        const Operand operand =
            parse_operand(source_.rank_by.substr(0, has_side ? colon : std::string::npos));
        order_ = need(operand.column, "rank_by");
        shared_.highest_first = side != "low";
        shared_.absolute = operand.absolute;
    }

    std::vector<Need*> needs() {
        std::vector<Need*> all;
        for (Need& rule : rules_) {
            all.push_back(&rule);
        }
        all.insert(all.end(), {&order_, &effect_});
        return all;
    }

    /// The first pattern gives the contrasts. With none, a rule on "FDR_24h" still shows which effect goes
    /// with it.
    void find_labels() {
        for (const Need* one : needs()) {
            labels_ = labels_.empty() ? one->family : labels_;
        }
        for (const TestValue value : {TestValue::p, TestValue::adjusted_p}) {
            const auto paired = role_ == ListRole::ranks && labels_.empty() && order_.name.empty()
                                    ? tests_.paired(value)
                                    : std::nullopt;
            labels_ = paired && is_pattern(paired->pattern) ? tests_.matching(paired->pattern) : labels_;
        }
        is_wide_ = !labels_.empty();
        for (const Need* one : needs()) {
            const auto column =
                one->name.empty() || !labels_.empty() ? std::nullopt : table_.find_column(one->name);
            if (const TestColumn* named = column ? tests_.at(*column) : nullptr) {
                labels_ = {named->column};
            }
        }
        if (labels_.empty()) {
            labels_ = {{table_.column_count()}};
        }
    }

    void warn(const std::string& text) { warnings_.push_back(text); }

    /// Where one column lacks its label and stands in the place of the one label that lacks a column, it is
    /// that column.
    void adopt_label(ColumnFamily& family, const ColumnFamily& others) {
        const auto own = unpaired(family, others);
        const auto theirs = unpaired(others, family);
        if (own.size() == 1 && theirs.size() == 1 && own[0]->key.empty() &&
            own[0] - family.data() == theirs[0] - others.data()) {
            warn(fmt::format(R"(column "{}" names no experiment; it is taken to go with "{}")",
                             table_.column_name(own[0]->position), table_.column_name(theirs[0]->position)));
            family[own[0] - family.data()] = {own[0]->position, theirs[0]->label, theirs[0]->key};
        }
    }

    void pair_leftovers() {
        for (const Need* one : needs()) {
            adopt_label(labels_, one->family);
        }
        for (Need* one : needs()) {
            if (!one->family.empty() && one->family.front().position == labels_.front().position) {
                one->family = labels_;
            }
            adopt_label(one->family, labels_);
            for (const LabelledColumn* column : unpaired(one->family, labels_)) {
                warn(fmt::format(R"(column "{}" is left out, since no column like "{}" goes with it)",
                                 table_.column_name(column->position),
                                 table_.column_name(labels_.front().position)));
            }
        }
    }

    std::optional<std::size_t> own_column(const ColumnFamily& family, const LabelledColumn& label) const {
        const auto is_label = [&](const LabelledColumn& column) { return column.position == label.position; };
        const LabelledColumn* found = with_key(family, label.key);
        return std::any_of(family.begin(), family.end(), is_label) ? label.position
               : found != nullptr                                  ? std::optional(found->position)
                                                                   : std::nullopt;
    }

    std::optional<std::size_t> column_of(const Need& one, const LabelledColumn& label,
                                         std::string_view key) const {
        return one.name.empty() || is_pattern(one.name) ? own_column(one.family, label)
                                                        : table_.column(one.name, key);
    }

    std::optional<ContrastColumns> contrast_of(const LabelledColumn& label) {
        ContrastColumns contrast = shared_;
        const bool is_alone = !is_wide_ || (labels_.size() == 1 && label.label.empty());
        contrast.label = is_alone              ? ""
                         : label.label.empty() ? table_.column_name(label.position)
                                               : label.label;
        contrast.order = column_of(order_, label, "rank_by");
        contrast.effect = column_of(effect_, label, "split_by");
        if (!contrast.effect && !is_wide_) {
            const auto plain = own_column(tests_.effects_beside({{}}), {table_.column_count()});
            contrast.effect = plain || !label.key.empty() ? plain : tests_.only_effect();
        }
        if (const TestColumn* named = contrast.effect ? tests_.at(*contrast.effect) : nullptr) {
            contrast.effect_kind = named->value;
        }
        const bool needs_effect =
            splits(source_) || (role_ == ListRole::ranks && is_wide_ && !contrast.order);
        bool is_complete = (contrast.effect || !needs_effect) && (contrast.order || order_.name.empty());
        for (std::size_t i = 0; i < rules_.size(); ++i) {
            std::string& rule = contrast.rules.emplace_back(source_.where[i]);
            const std::optional<std::size_t> column = column_of(rules_[i], label, "where");
            is_complete = is_complete && column;
            if (column && is_pattern(rules_[i].name)) {
                const std::string name = table_.column_name(*column);
                const bool needs_quotes =
                    name.find_first_of("<>=!") != std::string::npos && rule.starts_with(rules_[i].name);
                rule.replace(rule.find(rules_[i].name), rules_[i].name.size(),
                             needs_quotes ? '"' + name + '"' : name);
            }
        }
        // Among several contrasts, a column with no label and no effect sums them up, as an F-test does.
        // Perseus always adds such a column of flags, which is not worth a warning.
        const bool is_summary =
            !is_alone && label.label.empty() && !contrast.effect && !effect_.family.empty();
        if (is_wide_ && (is_summary ? tests_.at(label.position) != nullptr : !is_complete)) {
            warn(fmt::format(
                R"(column "{}" is left out, since the other columns of its experiment are missing)",
                table_.column_name(label.position)));
        }
        return is_complete && !is_summary ? std::optional(contrast) : std::nullopt;
    }

    const TableReader& table_;
    const TestColumns& tests_;
    const ListSource& source_;
    ListRole role_;
    std::vector<std::string>& warnings_;
    std::vector<Need> rules_;
    Need order_;
    Need effect_;
    ContrastColumns shared_;
    ColumnFamily labels_;
    bool is_wide_ = false;
};

}  // namespace

std::vector<ContrastColumns> find_contrasts(const TableReader& table, const TestColumns& tests,
                                            const ListSource& source, ListRole role,
                                            std::vector<std::string>& warnings) {
    return ContrastFinder(table, tests, source, role, warnings).find();
}

}  // namespace termcover
