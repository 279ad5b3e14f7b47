#include "hits/test_columns.hpp"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "text/cells.hpp"

namespace termcover {
namespace {

struct Stem {
    std::string_view key;
    TestValue value;
};

/// The names of tests' columns, without their labels, letter case and punctuation. Besides the common ones,
/// they are those of Perseus, Proteome Discoverer, DEP and MAGeCK.
const std::vector<Stem>& stems() {
    static const std::vector<Stem> all = [] {
        std::vector<Stem> list;
        const auto add = [&](TestValue value, std::initializer_list<std::string_view> keys) {
            for (const std::string_view key : keys) {
                list.push_back({key, value});
            }
        };
        add(TestValue::adjusted_p, {"padj",
                                    "adjpval",
                                    "adjpvalue",
                                    "adjp",
                                    "padjust",
                                    "padjusted",
                                    "pvaladj",
                                    "pvalsadj",
                                    "pvalueadj",
                                    "pvalueadjusted",
                                    "adjustedpvalue",
                                    "adjustedpval",
                                    "adjustedp",
                                    "correctedpvalue",
                                    "fdr",
                                    "bfdr",
                                    "fdrpvalue",
                                    "fdradjustedpvalue",
                                    "qvalue",
                                    "qval",
                                    "studentsttestqvalue",
                                    "welchsttestqvalue",
                                    "abundanceratioadjpvalue"});
        add(TestValue::p, {"pvalue", "pval", "pvals", "p", "studentsttestpvalue", "welchsttestpvalue",
                           "abundanceratiopvalue"});
        add(TestValue::log_effect, {"log2foldchange",
                                    "logfc",
                                    "log2fc",
                                    "logfoldchange",
                                    "logfoldchanges",
                                    "lfc",
                                    "l2fc",
                                    "avglog2fc",
                                    "avglogfc",
                                    "avgdiff",
                                    "log2ratio",
                                    "logratio",
                                    "avglog2ratio",
                                    "foldchangelog2",
                                    "ratiolog2",
                                    "studentsttestdifference",
                                    "welchsttestdifference",
                                    "abundanceratiolog2",
                                    "difference",
                                    "diff",
                                    "beta"});
        add(TestValue::ratio, {"ratio", "foldchange", "fc", "abundanceratio"});
        add(TestValue::statistic, {"stat", "t", "tstatistic", "tvalue", "z", "studentsttestteststatistic",
                                   "welchsttestteststatistic"});
        return list;
    }();
    return all;
}

bool is_letter(char c) {
    return absl::ascii_isalnum(c) || (c & 0x80) != 0;
}

/// A sign belongs to a label, since "CD4+" and "CD4-" are two contrasts.
std::string letters_of(std::string_view text) {
    std::string key = lower_case(text);
    std::erase_if(key, [](char c) { return !is_letter(c) && c != '+'; });
    return key;
}

/// Perseus shows a column's type before its name, as in "N: Difference".
std::string_view without_type(std::string_view name) {
    return name.size() > 3 && name.substr(1, 2) == ": " && absl::ascii_isupper(name[0]) ? name.substr(3)
                                                                                        : name;
}

/// Where the label stands in `name` between the letters of `before` and `after`, as whole words.
std::optional<std::string_view> label_between(std::string_view name, std::string_view before,
                                              std::string_view after) {
    std::size_t start = 0;
    std::size_t end = name.size();
    for (const char letter : before) {
        while (start < end && !is_letter(name[start])) {
            ++start;
        }
        if (start == end || absl::ascii_tolower(name[start++]) != letter) {
            return std::nullopt;
        }
    }
    for (const char letter : std::string(after.rbegin(), after.rend())) {
        while (start < end && !is_letter(name[end - 1])) {
            --end;
        }
        if (start == end || absl::ascii_tolower(name[--end]) != letter) {
            return std::nullopt;
        }
    }
    const auto splits_a_word = [&](std::size_t at) {
        return at > 0 && at < name.size() && absl::ascii_isalpha(name[at - 1]) &&
               absl::ascii_isalpha(name[at]);
    };
    // A one-letter name must stand apart from digits too: "p53" and "t0" are no tests.
    const bool joins_a_number = before.size() == 1 && start < end && is_digit(name[start]);
    if (splits_a_word(start) || splits_a_word(end) || joins_a_number) {
        return std::nullopt;
    }
    std::string_view label = name.substr(start, end - start);
    label.remove_prefix(std::min(label.find_first_not_of(" _-.:|,)]"), label.size()));
    label = label.substr(0, label.find_last_not_of(" _.:|,([") + 1);
    const bool is_bracketed = label.starts_with('(') && label.find(')') == label.size() - 1;
    return is_bracketed ? label.substr(1, label.size() - 2)
                        : label.substr(0, label.size() - (!after.empty() && label.ends_with('-') ? 1 : 0));
}

LabelledColumn labelled(std::size_t position, std::string_view label) {
    return {position, std::string(label), letters_of(label)};
}

std::optional<TestColumns::Named> read_name(std::string_view name, std::size_t position) {
    std::optional<TestColumns::Named> best;
    for (std::size_t stem = 0; stem < stems().size(); ++stem) {
        const auto& [key, value] = stems()[stem];
        const auto after = label_between(name, key, "");
        const auto label = after ? after : label_between(name, "", key);
        if (label && (!best || key.size() > stems()[best->stem].key.size())) {
            std::string pattern(name);
            pattern.replace(label->empty() ? name.size() : label->data() - name.data(), label->size(), "{}");
            best = {labelled(position, *label), value, pattern, stem};
        }
    }
    // "-log10 p-value" is no p-value of a contrast called "log10".
    const bool is_log_p = best && best->value <= TestValue::p &&
                          (best->column.key.starts_with("log") || best->column.key.starts_with("neglog") ||
                           best->column.key.ends_with("log10"));
    return is_log_p ? std::nullopt : best;
}

std::size_t count_shared(const ColumnFamily& family, const ColumnFamily& others) {
    return std::count_if(family.begin(), family.end(), [&](const LabelledColumn& column) {
        return with_key(others, column.key) != nullptr;
    });
}

}  // namespace

const LabelledColumn* with_key(const ColumnFamily& family, std::string_view key) {
    const auto found = std::find_if(family.begin(), family.end(),
                                    [&](const LabelledColumn& column) { return column.key == key; });
    return found == family.end() ? nullptr : &*found;
}

TestColumns::TestColumns(const TableReader& table) : table_(table) {
    for (std::size_t position = 0; position < table.header().size(); ++position) {
        // MaxQuant's "Q-value" is that of a protein's identification, not of a test.
        const std::string_view name = without_type(table.header()[position]);
        if (name == "Q-value" &&
            table.find_any_column({"Protein IDs", "Majority protein IDs", "T: Protein IDs"})) {
            continue;
        }
        if (auto named = read_name(name, position)) {
            named_.push_back(std::move(*named));
        }
    }
}

bool TestColumns::has(const std::string& name) const {
    return is_pattern(name) ? !matching(name).empty()
                            : is_digits(name) || table_.find_column(name).has_value();
}

const TestColumns::Named* TestColumns::at(std::size_t position) const {
    const auto found = std::partition_point(
        named_.begin(), named_.end(), [&](const Named& named) { return named.column.position < position; });
    return found != named_.end() && found->column.position == position ? &*found : nullptr;
}

ColumnFamily TestColumns::matching(std::string_view pattern) const {
    pattern = without_type(pattern);
    const std::string before = letters_of(pattern.substr(0, pattern.find("{}")));
    const std::string after = letters_of(pattern.substr(pattern.find("{}") + 2));
    const auto stem = std::find_if(stems().begin(), stems().end(),
                                   [&](const Stem& one) { return one.key == before + after; });
    ColumnFamily family;
    for (std::size_t position = 0; position < table_.header().size(); ++position) {
        const auto label = label_between(without_type(table_.header()[position]), before, after);
        // "{}_pvalue" also fits "A_adj_pvalue" and "A_log10_pvalue", which hold something else.
        const Named* named = label ? at(position) : nullptr;
        const bool is_other =
            stem != stems().end() &&
            (named == nullptr || named->stem != static_cast<std::size_t>(stem - stems().begin()));
        if (label && !is_other) {
            family.push_back(labelled(position, *label));
        }
    }
    return family;
}

ColumnFamily TestColumns::family(std::size_t stem) const {
    ColumnFamily family;
    for (const Named& named : named_) {
        if (named.stem == stem) {
            family.push_back(named.column);
        }
    }
    return family;
}

ColumnFamily TestColumns::beside(const ColumnFamily& others, const std::vector<TestValue>& values) const {
    ColumnFamily best;
    std::size_t most = 0;
    for (std::size_t stem = 0; stem < stems().size(); ++stem) {
        if (std::count(values.begin(), values.end(), stems()[stem].value) > 0) {
            ColumnFamily candidate = family(stem);
            if (const std::size_t shared = count_shared(candidate, others); shared > most) {
                best = std::move(candidate);
                most = shared;
            }
        }
    }
    return best;
}

std::optional<std::size_t> TestColumns::only_effect() const {
    const auto is_effect = [](const Named& named) {
        return named.value == TestValue::log_effect || named.value == TestValue::ratio;
    };
    return std::count_if(named_.begin(), named_.end(), is_effect) == 1
               ? std::optional(std::find_if(named_.begin(), named_.end(), is_effect)->column.position)
               : std::nullopt;
}

std::optional<TestColumns::Pairing> TestColumns::paired(TestValue value) const {
    Pairing best;
    bool is_tied = false;
    for (std::size_t stem = 0; stem < stems().size(); ++stem) {
        const ColumnFamily tests = stems()[stem].value == value ? family(stem) : ColumnFamily();
        const ColumnFamily effects = tests.empty() ? ColumnFamily() : effects_beside(tests);
        // The one test of a table goes with its one effect, even if only the effect names the contrast.
        const bool is_lone = tests.size() == 1 && tests.front().key.empty() && only_effect();
        const std::size_t count = is_lone ? 1 : count_shared(tests, effects);
        is_tied = count == best.pair_count || (count < best.pair_count && is_tied);
        if (count > best.pair_count) {
            const auto is_paired = [&](const LabelledColumn& test) {
                return !test.key.empty() && with_key(effects, test.key) != nullptr;
            };
            const auto example = std::find_if(tests.begin(), tests.end(), is_paired);
            best = {example == tests.end() ? table_.header()[with_key(tests, "")->position]
                                           : at(example->position)->pattern,
                    count};
        }
    }
    return best.pair_count == 0 || is_tied ? std::nullopt : std::optional(best);
}

std::vector<std::string> test_column_names() {
    std::vector<std::string> names;
    for (const Stem& stem : stems()) {
        if (stem.key.size() > 4) {
            names.emplace_back(stem.key);
        }
    }
    return names;
}

}  // namespace termcover
