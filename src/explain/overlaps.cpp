#include "explain/overlaps.hpp"

#include <cmath>

namespace termcover {
namespace {

double expected_overlap(const Study& study, ExperimentIndex experiment, const TermTest& test) {
    return static_cast<double>(test.term_size) * study.experiments[experiment].hits.size() /
           study.background_size(experiment);
}

}  // namespace

double fold_enrichment(const Study& study, ExperimentIndex experiment, const TermTest& test) {
    return study.from_scores ? NAN : test.overlap / expected_overlap(study, experiment, test);
}

double z_score(const Study& study, ExperimentIndex experiment, const TermTest& test) {
    const double universe = study.background_size(experiment);
    const double mean = expected_overlap(study, experiment, test);
    const double variance = mean * (universe - study.experiments[experiment].hits.size()) / universe *
                            (universe - test.term_size) / (universe - 1);
    return variance > 0 ? (test.overlap - mean) / std::sqrt(variance) : NAN;
}

}  // namespace termcover
