#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "termcover/pipeline/analysis.hpp"

namespace termcover {

/// Some tests of one experiment with the hits behind each, by ascending p-value and then by id.
class ListedTests {
public:
    struct Entry {
        TermIndex term;
        const TermTest* test;
        const TermScore* score;  ///< Null for a Fisher test.
        std::span<const EntityIndex> hits;
    };

    /// The tests for which `keep(term, test)` holds.
    template <class Keep>
    ListedTests(const Analysis& analysis, ExperimentIndex experiment, Keep keep) {
        const ExperimentTests& tests = analysis.enrichment.experiments[experiment];
        for (std::size_t row = 0; row < tests.of_row.size(); ++row) {
            const TermIndex term = analysis.enrichment.tested[row];
            if (const TermTest& test = tests.distinct[tests.of_row[row]]; test.tested && keep(term, test)) {
                entries_.push_back({term, &test});
            }
        }
        find_hits_and_sort(analysis.study, experiment);
    }
    ListedTests(const ListedTests&) = delete;
    ListedTests& operator=(const ListedTests&) = delete;

    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }
    std::size_t size() const { return entries_.size(); }

private:
    void find_hits_and_sort(const Study& study, ExperimentIndex experiment);

    std::vector<Entry> entries_;
    SetList<EntityIndex> hits_;
};

/// The value of a column that only a ranked test, or another tool's, can have.
inline auto score_value(std::optional<double> TermScore::*figure) {
    return [figure](const ListedTests::Entry& entry) {
        return entry.score != nullptr ? entry.score->*figure : std::nullopt;
    };
}

/// Whether any test has an enrichment score, so that tables have columns for them.
bool has_enrichment_scores(const Study& study);

}  // namespace termcover
