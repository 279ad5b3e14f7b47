#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "termcover/core/monitor.hpp"
#include "termcover/study/study.hpp"

namespace termcover {

struct CandidateOptions {
    std::size_t min_size = 10;
    std::size_t max_size = 500;
    std::size_t min_hits = 2;
    double max_fdr = 0.05;
};

/// One term in one experiment. Logarithms are natural.
struct TermTest {
    std::uint32_t term_size = 0;  ///< |B_i ∩ O_j|
    std::uint32_t overlap = 0;    ///< |B_i ∩ X_j|
    double log_p = 0;
    double log_fdr = 0;
    bool significant = false;  ///< It passes `min_hits` and `max_fdr`.
    bool tested = true;        ///< Its size is within the limits. If not, its p-value and FDR stand at 1.
};

/// The tests of one experiment. Terms with equal counts share a test, which keeps a thousand experiments
/// small.
struct ExperimentTests {
    std::vector<TermTest> distinct;
    std::vector<std::uint32_t> of_row;  ///< For each tested term, a position in `distinct`.
};

/// Every term, tested in each experiment whose background leaves it within the size limits.
struct Enrichment {
    static constexpr std::uint32_t untested = std::numeric_limits<std::uint32_t>::max();

    std::vector<TermIndex> tested;  ///< In at least one experiment; ascending. A position here is a "row".
    std::vector<std::uint32_t> row_of;         ///< By TermIndex: its row, or `untested`.
    std::vector<ExperimentTests> experiments;  ///< By ExperimentIndex.
    std::vector<bool> significant;             ///< By TermIndex: significant in at least one experiment.
    /// By TermIndex: ln of the FDR over the whole study, from the Simes p-value of the term's tests.
    std::vector<double> log_study_fdr;
    std::vector<bool> significant_study_wide;  ///< By TermIndex: `significant`, and that FDR passes too.

    bool is_tested(TermIndex term) const { return row_of[term] != untested; }

    /// `term` must be tested.
    const TermTest& test(TermIndex term, ExperimentIndex experiment) const {
        const ExperimentTests& tests = experiments[experiment];
        return tests.distinct[tests.of_row[row_of[term]]];
    }
};

/// Where a term's size is counted for the limits. Results of format 1 were tested by the universe.
enum class SizeRule { background, universe };

Enrichment enrich(const Study& study, const CandidateOptions& options = {},
                  SizeRule rule = SizeRule::background, const Monitor& monitor = {});

}  // namespace termcover
