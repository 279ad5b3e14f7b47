#include "explain/overlaps.hpp"

#include <algorithm>
#include <cmath>

namespace termcover {
namespace {

double expected_overlap(const Study& study, ExperimentIndex experiment, const TermTest& test) {
    return static_cast<double>(test.term_size) * study.experiments[experiment].hits.size() /
           study.background_size(experiment);
}

}  // namespace

ExperimentOverlaps::ExperimentOverlaps(const Analysis& analysis, ExperimentIndex experiment)
    : analysis_(analysis),
      experiment_(experiment),
      is_hit_(analysis.study.entities.size()),
      found_(analysis.study.experiments[experiment].hits.size()) {
    for (const EntityIndex hit : analysis.study.experiments[experiment].hits) {
        is_hit_[hit] = 1;
    }
}

std::vector<TermIndex> ExperimentOverlaps::in_order(std::vector<std::pair<double, TermIndex>> kept) {
    std::sort(kept.begin(), kept.end());
    std::vector<TermIndex> terms(kept.size());
    std::transform(kept.begin(), kept.end(), terms.begin(), [](const auto& entry) { return entry.second; });
    return terms;
}

std::span<const EntityIndex> ExperimentOverlaps::hits_in(TermIndex term) {
    const std::size_t overlap = test(term).overlap;
    const EntityIndex* member = analysis_.study.term_entities[term].data();
    // No branch on the hit itself, which is unpredictable.
    for (std::size_t count = 0; count < overlap; count += is_hit_[*member++]) {
        found_[count] = *member;
    }
    return std::span(found_).first(overlap);
}

double ExperimentOverlaps::null_share() const {
    constexpr double lambda = 0.05;
    const ExperimentTests& tests = analysis_.enrichment.experiments[experiment_];
    const auto above = std::ranges::count_if(
        tests.of_row, [&](std::uint32_t test) { return tests.distinct[test].log_p >= std::log(lambda); });
    return above == 0 ? NAN : std::min(1.0, above / (1 - lambda) / tests.of_row.size());
}

double fold_enrichment(const Study& study, ExperimentIndex experiment, const TermTest& test) {
    return test.overlap / expected_overlap(study, experiment, test);
}

double z_score(const Study& study, ExperimentIndex experiment, const TermTest& test) {
    const double universe = study.background_size(experiment);
    const double mean = expected_overlap(study, experiment, test);
    const double variance = mean * (universe - study.experiments[experiment].hits.size()) / universe *
                            (universe - test.term_size) / (universe - 1);
    return variance > 0 ? (test.overlap - mean) / std::sqrt(variance) : NAN;
}

}  // namespace termcover
