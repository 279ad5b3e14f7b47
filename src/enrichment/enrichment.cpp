#include "termcover/enrichment/enrichment.hpp"

#include <tbb/parallel_for.h>

#include <numeric>

#include "core/stage_progress.hpp"
#include "enrichment/parameters.hpp"
#include "enrichment/study_fdr.hpp"
#include "enrichment/tester.hpp"

namespace termcover {
namespace {

void mark_significant_terms(Enrichment& enrichment, const CandidateOptions& options) {
    std::vector<std::uint8_t> of_row(enrichment.tested.size());
    for (const ExperimentTests& tests : enrichment.experiments) {
        for (std::size_t row = 0; row < of_row.size(); ++row) {
            of_row[row] |= static_cast<std::uint8_t>(tests.distinct[tests.of_row[row]].significant);
        }
    }
    enrichment.significant = enrichment.significant_study_wide = std::vector<bool>(enrichment.row_of.size());
    for (std::size_t row = 0; row < of_row.size(); ++row) {
        const TermIndex term = enrichment.tested[row];
        enrichment.significant[term] = of_row[row] != 0;
        enrichment.significant_study_wide[term] =
            of_row[row] != 0 && passes(enrichment.log_study_fdr[term], options);
    }
}

}  // namespace

Enrichment enrich(const Study& study, const CandidateOptions& options, SizeRule rule,
                  const Monitor& monitor) {
    validate(options);
    std::vector<TermIndex> terms(study.term_count());
    std::iota(terms.begin(), terms.end(), TermIndex{0});
    StageProgress progress(monitor, "tests", study.experiments.size());
    const Tester tester(study, terms, options, rule);
    Enrichment result = tester.frame();
    tbb::parallel_for(std::size_t{0}, study.experiments.size(), [&](std::size_t j) {
        monitor.throw_if_stopped();
        const ExperimentIndex experiment(j);
        result.experiments[j] =
            study.from_scores ? tester.adopt_scores(experiment) : tester.test_hits(experiment);
        progress.advance();
    });
    result.log_study_fdr = log_study_wide_fdr(study, result);
    mark_significant_terms(result, options);
    return result;
}

}  // namespace termcover
