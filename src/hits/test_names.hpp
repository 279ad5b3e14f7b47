#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the name of one column says about a test.

namespace termcover {

/// A ratio may or may not be a logarithm; only its values can tell. A detail only looks like an effect.
enum class TestValue { adjusted_p, p, log_effect, ratio, statistic, detail };

/// A column of one contrast: "logFC_A_vs_B" has the label "A_vs_B", and "logFC" has none.
struct LabelledColumn {
    std::size_t position = 0;
    std::string label;
    std::string key;  ///< The label without its letter case and punctuation.
};

/// The name of a test's column without its label, letter case and punctuation.
struct TestStem {
    std::string_view key;
    TestValue value;
};

/// Among those of one value, the more usual come first.
const std::vector<TestStem>& test_stems();

struct TestColumn {
    LabelledColumn column;
    TestValue value;
    std::string pattern;  ///< Its name with "{}" for the label.
    std::size_t stem;     ///< A position in `test_stems()`.
};

/// Nothing if the name neither starts nor ends with a stem.
std::optional<TestColumn> read_test_name(std::string_view name, std::size_t position);

/// Perseus shows a column's type before its name, as in "N: Difference".
std::string_view without_type(std::string_view name);

inline bool is_pattern(std::string_view name) {
    return name.find("{}") != std::string_view::npos;
}

/// A name with "{}" in place of a label. It matches whatever the letter case and punctuation.
class NamePattern {
public:
    explicit NamePattern(std::string_view pattern);

    std::optional<LabelledColumn> match(std::string_view name, std::size_t position) const;
    /// The stem that the pattern spells, if any.
    std::optional<std::size_t> stem() const { return stem_; }

private:
    std::string before_;
    std::string after_;
    std::optional<std::size_t> stem_;
};

}  // namespace termcover
