#include "enrichment/study_fdr.hpp"

#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>

#include "enrichment/by_term.hpp"
#include "termcover/stats/fdr.hpp"

namespace termcover {
namespace {

/// The Simes combination of m p-values: the least of m · p(r) / r, from the smallest p.
class Simes {
public:
    explicit Simes(std::size_t most_tests) : log_(most_tests + 1) {
        for (std::size_t count = 1; count <= most_tests; ++count) {
            log_[count] = std::log(count);
        }
    }

    /// Tests with a p-value of 1 may be left out of `log_p`.
    double operator()(std::vector<double>& log_p, std::size_t tests) const {
        if (log_p.empty()) {
            return 0;
        }
        const double log_tests = log_[std::max(tests, log_p.size())];
        double least = std::min(0.0, std::ranges::min(log_p) + log_tests);
        // A p-value above that bound cannot lower it, so it need not be sorted.
        std::erase_if(log_p, [&](double value) { return value > least; });
        boost::sort::pdqsort_branchless(log_p.begin(), log_p.end());
        for (std::size_t rank = 1; rank <= log_p.size(); ++rank) {
            least = std::min(least, log_p[rank - 1] + log_tests - log_[rank]);
        }
        return least;
    }

private:
    std::vector<double> log_;
};

/// By row: the number of tests. A signed score is one test, which the up and the down experiment share.
std::vector<std::size_t> count_tests(const Study& study, const Enrichment& enrichment) {
    std::vector<std::size_t> halves(enrichment.tested.size());
    for (ExperimentIndex experiment{0}; experiment < study.experiments.size(); ++experiment) {
        const ExperimentTests& tests = enrichment.experiments[experiment];
        const bool is_half = study.from_scores && study.experiments[experiment].trend != Trend::none;
        for (std::size_t row = 0; row < halves.size(); ++row) {
            halves[row] += tests.distinct[tests.of_row[row]].tested ? (is_half ? 1 : 2) : 0;
        }
    }
    for (std::size_t& count : halves) {
        count = (count + 1) / 2;
    }
    return halves;
}

}  // namespace

std::vector<double> log_study_wide_fdr(const Study& study, const Enrichment& enrichment) {
    const Simes simes(study.experiments.size());
    const std::vector<std::size_t> tests = count_tests(study, enrichment);
    std::vector<double> combined(enrichment.tested.size());
    for_each_term(
        enrichment, [](const TermTest& test) { return test.log_p < 0; },
        [&](TermIndex term, std::vector<double>& log_p) {
            combined[enrichment.row_of[term]] = simes(log_p, tests[enrichment.row_of[term]]);
        });
    const std::vector<double> adjusted = log_benjamini_hochberg(combined);

    std::vector<double> log_fdr(study.term_count());
    std::vector<double> own;
    for (const TermIndex term : enrichment.tested) {
        const std::size_t row = enrichment.row_of[term];
        // Another tool may estimate its FDR better than its p-values allow us to, as GSEA does from its
        // permutations. Its FDRs are therefore combined too, and with one experiment they stand as they are.
        own.clear();
        for (ExperimentIndex j{0}; study.from_scores && j < study.experiments.size(); ++j) {
            if (const double value = enrichment.test(term, j).log_fdr; value < 0) {
                own.push_back(value);
            }
        }
        log_fdr[term] = std::min(adjusted[row], simes(own, tests[row]));
    }
    return log_fdr;
}

}  // namespace termcover
