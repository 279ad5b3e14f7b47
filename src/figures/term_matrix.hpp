#pragma once

#include <cstddef>
#include <vector>

#include "explain/explanation.hpp"
#include "figures/clustering.hpp"

namespace termcover {

/// The rows and columns of a heatmap, each in clustered order.
struct TermMatrix {
    std::vector<WeightedTerm> terms;
    std::vector<ExperimentIndex> experiments;
    std::vector<Dendrogram::Merge> term_tree;
    std::vector<Dendrogram::Merge> experiment_tree;
};

/// Past the limits, it keeps the strongest terms, and the experiments in which those are most significant.
TermMatrix cluster_cover(const Analysis& analysis, const Explanation& explanation, std::size_t most_terms,
                         std::size_t most_experiments);

}  // namespace termcover
