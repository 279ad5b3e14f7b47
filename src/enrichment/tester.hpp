#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "termcover/enrichment/enrichment.hpp"
#include "termcover/stats/fisher.hpp"

namespace termcover {

/// Whether an FDR is within the limit.
bool passes(double log_fdr, const CandidateOptions& options);

/// Tests some terms against any hits of a study's experiments. Threads may share it.
class Tester {
public:
    /// It keeps those of `terms` that some experiment tests. `study` must outlive it.
    Tester(const Study& study, std::span<const TermIndex> terms, const CandidateOptions& options,
           SizeRule rule);

    /// An Enrichment with the tested terms, and no tests yet.
    Enrichment frame() const;

    /// The p-values of an experiment's Fisher tests, if these were its hits.
    ExperimentTests p_values(ExperimentIndex experiment, std::span<const EntityIndex> hits) const;
    /// Those of its own hits, with the FDR and which are significant.
    ExperimentTests test_hits(ExperimentIndex experiment) const;
    /// The tests of an experiment that brings its own p-values.
    ExperimentTests adopt_scores(ExperimentIndex experiment) const;

private:
    using Counts = std::vector<std::uint32_t>;

    void index_terms();
    Counts overlaps_with(std::span<const EntityIndex> set) const;
    bool fits(std::size_t size) const { return options_.min_size <= size && size <= options_.max_size; }
    ExperimentTests group_equal_counts(ExperimentIndex experiment, Counts overlaps) const;

    const Study& study_;
    CandidateOptions options_;
    SizeRule rule_;
    FisherTest fisher_;
    std::vector<TermIndex> terms_;  ///< By row.
    SetList<std::uint32_t> rows_of_entity_;
    std::vector<Counts> sizes_;  ///< By background, then by row. The universe comes last.
};

}  // namespace termcover
