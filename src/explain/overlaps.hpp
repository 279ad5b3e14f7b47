#pragma once

#include <span>
#include <vector>

#include "termcover/pipeline/analysis.hpp"

namespace termcover {

/// Some tests of one experiment, with the hits behind each.
class RankedTests {
public:
    struct Entry {
        TermIndex term;
        const TermTest* test;
        std::span<const EntityIndex> hits;
    };

    /// The tested terms for which `keep(term, test)` holds.
    template <class Keep>
    RankedTests(const Analysis& analysis, ExperimentIndex experiment, Keep keep) {
        const ExperimentTests& tests = analysis.enrichment.experiments[experiment];
        for (std::size_t row = 0; row < tests.of_row.size(); ++row) {
            const TermIndex term = analysis.enrichment.tested[row];
            if (const TermTest& test = tests.distinct[tests.of_row[row]]; keep(term, test)) {
                entries_.push_back({term, &test});
            }
        }
        find_hits(analysis.study, experiment);
        rank();
    }
    RankedTests(const RankedTests&) = delete;
    RankedTests& operator=(const RankedTests&) = delete;

    /// By ascending p-value, and then by id.
    auto begin() const { return entries_.begin(); }
    auto end() const { return entries_.end(); }

private:
    void find_hits(const Study& study, ExperimentIndex experiment);
    void rank();

    std::vector<Entry> entries_;
    std::vector<EntityIndex> hits_;
};

/// Storey's estimate, at λ = 0.05, of the share of the tested terms that are not enriched.
double null_share(const ExperimentTests& tests);

/// The overlap over what chance would give; NaN for a test that has no hits or no entities.
double fold_enrichment(const Study& study, ExperimentIndex experiment, const TermTest& test);

/// The overlap's distance from its hypergeometric mean, in standard deviations.
double z_score(const Study& study, ExperimentIndex experiment, const TermTest& test);

}  // namespace termcover
