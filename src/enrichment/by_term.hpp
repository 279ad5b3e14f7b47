#pragma once

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

#include <vector>

#include "termcover/enrichment/enrichment.hpp"

namespace termcover {

/// Calls `visit(term, log_p)` for every tested term, in parallel, with the ln p of those of its tests that
/// `wanted` accepts. `visit` may change that list.
template <class Wanted, class Visit>
void for_each_term(const Enrichment& enrichment, Wanted wanted, Visit visit) {
    // The tests are stored by experiment, so a block of terms reads each stretch of them once.
    const auto visit_block = [&](const tbb::blocked_range<std::size_t>& rows) {
        const std::size_t stride = enrichment.experiments.size();
        std::vector<double> block(rows.size() * stride);
        std::vector<std::size_t> counts(rows.size());
        for (const ExperimentTests& tests : enrichment.experiments) {
            for (std::size_t i = 0; i < rows.size(); ++i) {
                const TermTest& test = tests.distinct[tests.of_row[rows.begin() + i]];
                block[i * stride + counts[i]] = test.log_p;
                counts[i] += static_cast<std::size_t>(wanted(test));
            }
        }
        std::vector<double> log_p;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            log_p.assign(block.data() + i * stride, block.data() + i * stride + counts[i]);
            visit(enrichment.tested[rows.begin() + i], log_p);
        }
    };
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, enrichment.tested.size(), 256), visit_block,
                      tbb::simple_partitioner());
}

}  // namespace termcover
