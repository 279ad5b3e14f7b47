#include "quality/gain.hpp"

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <functional>

namespace termcover {
namespace {

/// Σ α^(r-1) · surprise(r)^β, from the largest surprise to the smallest.
double discounted_sum(std::vector<double>& surprises, const QualityOptions& options) {
    boost::sort::pdqsort_branchless(surprises.begin(), surprises.end(), std::greater<>());
    double sum = 0;
    double discount = 1;
    for (const double surprise : surprises) {
        sum += discount * (options.beta == 1 ? surprise : std::pow(surprise, options.beta));
        discount *= options.alpha;
    }
    return sum;
}

}  // namespace

std::vector<double> term_gains(const Enrichment& enrichment, const QualityOptions& options) {
    std::vector<double> gains(enrichment.row_of.size());
    // The tests are stored by experiment, so a block of terms reads each stretch of them once.
    const auto sum_block = [&](const tbb::blocked_range<std::size_t>& rows) {
        std::vector<std::vector<double>> surprises(rows.size());
        for (const ExperimentTests& tests : enrichment.experiments) {
            for (std::size_t row = rows.begin(); row < rows.end(); ++row) {
                if (const double log_p = tests.distinct[tests.of_row[row]].log_p; log_p < 0) {
                    surprises[row - rows.begin()].push_back(-log_p);
                }
            }
        }
        for (std::size_t row = rows.begin(); row < rows.end(); ++row) {
            gains[enrichment.tested[row]] = discounted_sum(surprises[row - rows.begin()], options);
        }
    };
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, enrichment.tested.size(), 512), sum_block,
                      tbb::simple_partitioner());
    return gains;
}

double automatic_price(const Enrichment& enrichment, std::span<const double> gains,
                       const QualityOptions& options) {
    if (enrichment.tested.empty()) {
        return 0;
    }
    std::vector<double> tested_gains(enrichment.tested.size());
    std::ranges::transform(enrichment.tested, tested_gains.begin(),
                           [&](TermIndex term) { return gains[term]; });
    const auto lower_median = tested_gains.begin() + (std::ssize(tested_gains) - 1) / 2;
    std::ranges::nth_element(tested_gains, lower_median);

    // The expected order statistics of -ln p for uniform p.
    std::vector<double> by_chance;
    double harmonic_tail = 0;
    for (std::size_t rank = enrichment.experiments.size(); rank > 0; --rank) {
        harmonic_tail += 1 / static_cast<double>(rank);
        by_chance.push_back(harmonic_tail);
    }
    return std::pow(std::log(enrichment.tested.size()), options.beta) +
           std::min(*lower_median, discounted_sum(by_chance, options));
}

}  // namespace termcover
