#include "hits/test_names.hpp"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>

#include "text/cells.hpp"

namespace termcover {
namespace {

/// Besides the common names, these are those of Perseus, Proteome Discoverer, DEP, MAGeCK and muscat.
constexpr std::pair<TestValue, std::string_view> stems_by_value[] = {
    {TestValue::adjusted_p,
     "padj adjpval adjpvalue adjp padjust padjusted pvaladj pvalsadj pvalueadj pvalueadjusted adjustedpvalue "
     "adjustedpval adjustedp correctedpvalue fdr bfdr fdrpvalue fdradjustedpvalue qvalue qval "
     "studentsttestqvalue welchsttestqvalue abundanceratioadjpvalue waldfdr "
     "fdrpval fdrqvalue fdrstepup falsediscoveryrate bhadjustedpvalue bhpvalue bh padjloc q"},
    {TestValue::p,
     "pvalue pval pvals p studentsttestpvalue welchsttestpvalue abundanceratiopvalue waldpvalue"},
    {TestValue::log_effect,
     "log2foldchange logfc log2fc logfoldchange logfoldchanges lfc l2fc avglog2fc avglogfc avgdiff log2ratio "
     "logratio avglog2ratio foldchangelog2 ratiolog2 studentsttestdifference welchsttestdifference "
     "abundanceratiolog2 difference diff beta estimate"},
    {TestValue::ratio, "ratio foldchange fc abundanceratio"},
    {TestValue::statistic, "stat t tstatistic tvalue z studentsttestteststatistic welchsttestteststatistic"},
    {TestValue::detail, "abundanceratiovariability abundanceratioweight"}};

bool is_letter(char c) {
    return absl::ascii_isalnum(c) || (c & 0x80) != 0;
}

/// A sign belongs to a label, since "CD4+" and "CD4-" are two contrasts.
std::string letters_of(std::string_view text) {
    std::string key = lower_case(text);
    std::erase_if(key, [](char c) { return !is_letter(c) && c != '+'; });
    return key;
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
    // Proteome Discoverer writes "(treated) / (control)".
    const bool is_quotient =
        label.starts_with('(') && label.ends_with(')') && label.find(") / (") != std::string_view::npos;
    std::string shown(is_quotient ? label.substr(1, label.size() - 2) : label);
    absl::StrReplaceAll({{") / (", " / "}}, &shown);
    return {position, shown, letters_of(label)};
}

}  // namespace

const std::vector<TestStem>& test_stems() {
    static const std::vector<TestStem> all = [] {
        std::vector<TestStem> stems;
        std::vector<std::string_view> keys;
        for (const auto& [value, words] : stems_by_value) {
            split_ids(words, " ", keys);
            for (const std::string_view key : keys) {
                stems.push_back({key, value});
            }
        }
        return stems;
    }();
    return all;
}

std::string_view without_type(std::string_view name) {
    return name.size() > 3 && name.substr(1, 2) == ": " && absl::ascii_isupper(name[0]) ? name.substr(3)
                                                                                        : name;
}

std::optional<TestColumn> read_test_name(std::string_view name, std::size_t position) {
    name = without_type(name);
    std::optional<TestColumn> best;
    for (std::size_t stem = 0; stem < test_stems().size(); ++stem) {
        const auto& [key, value] = test_stems()[stem];
        const auto after = label_between(name, key, "");
        const auto label = after ? after : label_between(name, "", key);
        // "B_FDR" is the FDR of a contrast called B, and not SAINT's BFDR.
        const bool takes_a_label = key == "bfdr" && lower_case(name).find(key) == std::string::npos;
        if (label && !takes_a_label && (!best || key.size() > test_stems()[best->stem].key.size())) {
            std::string pattern(name);
            pattern.replace(label->empty() ? name.size() : label->data() - name.data(), label->size(), "{}");
            best = {labelled(position, *label), value, pattern, stem};
        }
    }
    // "-log10 p-value" is no p-value of a contrast called "log10".
    const bool is_log_p = best && best->value <= TestValue::p &&
                          (best->column.key.starts_with("log") || best->column.key.starts_with("neglog") ||
                           best->column.key.ends_with("log10"));
    // "Fold change vs mock (log2)" is a logarithm, even if it has no negative value.
    if (best && best->value == TestValue::ratio && best->column.key.find("log2") != std::string::npos) {
        best->value = TestValue::log_effect;
    }
    return is_log_p ? std::nullopt : best;
}

NamePattern::NamePattern(std::string_view pattern) {
    pattern = without_type(pattern);
    before_ = letters_of(pattern.substr(0, pattern.find("{}")));
    after_ = letters_of(pattern.substr(pattern.find("{}") + 2));
    if (const auto stem = std::ranges::find(test_stems(), before_ + after_, &TestStem::key);
        stem != test_stems().end()) {
        stem_ = stem - test_stems().begin();
    }
}

std::optional<LabelledColumn> NamePattern::match(std::string_view name, std::size_t position) const {
    const auto label = label_between(without_type(name), before_, after_);
    return label ? std::optional(labelled(position, *label)) : std::nullopt;
}

}  // namespace termcover
