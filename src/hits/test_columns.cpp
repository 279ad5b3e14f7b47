#include "hits/test_columns.hpp"

#include <algorithm>

#include "text/cells.hpp"

namespace termcover {
namespace {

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
        const std::string& name = table.header()[position];
        if (without_type(name) == "Q-value" &&
            table.find_any_column({"Protein IDs", "Majority protein IDs", "T: Protein IDs"})) {
            continue;
        }
        if (auto named = read_test_name(name, position)) {
            named_.push_back(std::move(*named));
        }
    }
}

bool TestColumns::has(const std::string& name) const {
    return is_pattern(name) ? !matching(name).empty()
                            : is_digits(name) || table_.find_column(name).has_value();
}

const TestColumn* TestColumns::at(std::size_t position) const {
    const auto found = std::partition_point(named_.begin(), named_.end(), [&](const TestColumn& named) {
        return named.column.position < position;
    });
    return found != named_.end() && found->column.position == position ? &*found : nullptr;
}

ColumnFamily TestColumns::matching(std::string_view pattern) const {
    const NamePattern wanted(pattern);
    ColumnFamily family;
    for (std::size_t position = 0; position < table_.header().size(); ++position) {
        const auto column = wanted.match(table_.header()[position], position);
        // "{}_pvalue" also fits "A_adj_pvalue" and "A_log10_pvalue", which hold something else.
        const TestColumn* test = column ? at(position) : nullptr;
        if (column && (!wanted.stem() || (test != nullptr && test->stem == wanted.stem()))) {
            family.push_back(*column);
        }
    }
    return family;
}

ColumnFamily TestColumns::family(std::size_t stem) const {
    ColumnFamily family;
    for (const TestColumn& named : named_) {
        if (named.stem == stem) {
            family.push_back(named.column);
        }
    }
    return family;
}

ColumnFamily TestColumns::beside(const ColumnFamily& others, const std::vector<TestValue>& values) const {
    ColumnFamily best;
    std::size_t most = 0;
    for (std::size_t stem = 0; stem < test_stems().size(); ++stem) {
        if (std::count(values.begin(), values.end(), test_stems()[stem].value) > 0) {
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
    const auto is_effect = [](const TestColumn& named) {
        return named.value == TestValue::log_effect || named.value == TestValue::ratio;
    };
    return std::count_if(named_.begin(), named_.end(), is_effect) == 1
               ? std::optional(std::find_if(named_.begin(), named_.end(), is_effect)->column.position)
               : std::nullopt;
}

std::optional<std::size_t> TestColumns::only_adjusted_p() const {
    const auto count = [&](TestValue value) { return std::ranges::count(named_, value, &TestColumn::value); };
    if (count(TestValue::adjusted_p) != 1 || count(TestValue::p) != 1) {
        return std::nullopt;
    }
    const auto column = [&](TestValue value) {
        return std::ranges::find(named_, value, &TestColumn::value)->column;
    };
    const LabelledColumn adjusted = column(TestValue::adjusted_p);
    return adjusted.key == column(TestValue::p).key ? std::optional(adjusted.position) : std::nullopt;
}

std::optional<TestColumns::Pairing> TestColumns::paired(TestValue value) const {
    Pairing best;
    bool is_tied = false;
    for (std::size_t stem = 0; stem < test_stems().size(); ++stem) {
        const ColumnFamily tests = test_stems()[stem].value == value ? family(stem) : ColumnFamily();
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

}  // namespace termcover
