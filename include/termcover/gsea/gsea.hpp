#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "termcover/core/monitor.hpp"
#include "termcover/study/study.hpp"

namespace termcover {

struct GseaOptions {
    std::size_t min_size = 10;  ///< Of a term's entities in the ranked list.
    std::size_t max_size = 500;
    std::uint64_t seed = 1;
};

/// Preranked gene set enrichment analysis (Subramanian et al. 2005) of each of `study.rankings`. It replaces
/// the `scores` of their experiments: a term's result goes to the one that has the sign of its enrichment
/// score, and the FDR is over both. The results are the same at any thread count.
void run_gsea(Study& study, const GseaOptions& options = {}, const Monitor& monitor = {});

/// The step that the running sum takes at one member of a term. Between steps it falls in a straight line,
/// and it is 0 at both ends of the list.
struct RunningStep {
    std::size_t position = 0;  ///< In the ranked list, from 0.
    double before = 0;
    double after = 0;
};

/// The running sum of a term in an experiment that has a ranking, from the top of the list.
std::vector<RunningStep> running_score(const Study& study, TermIndex term, ExperimentIndex experiment);

}  // namespace termcover
