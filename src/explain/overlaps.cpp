#include "explain/overlaps.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace termcover {
namespace {

double expected_overlap(const Study& study, ExperimentIndex experiment, const TermTest& test) {
    return static_cast<double>(test.term_size) * study.experiments[experiment].hits.size() /
           study.background_size(experiment);
}

}  // namespace

/// The entries are still in the order in which the terms lie in memory.
void RankedTests::find_hits(const Study& study, ExperimentIndex experiment) {
    std::vector<std::uint8_t> is_hit(study.entities.size());
    for (const EntityIndex hit : study.experiments[experiment].hits) {
        is_hit[hit] = 1;
    }
    std::size_t total = 0;
    for (const Entry& entry : entries_) {
        total += entry.test->overlap;
    }
    hits_.resize(total);
    EntityIndex* next = hits_.data();
    for (Entry& entry : entries_) {
        entry.hits = {next, entry.test->overlap};
        const EntityIndex* member = study.term_entities[entry.term].data();
        // No branch on the hit itself, which is unpredictable.
        for (const EntityIndex* end = next + entry.hits.size(); next < end; next += is_hit[*member++]) {
            *next = *member;
        }
    }
}

void RankedTests::rank() {
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) { return entry.test->log_p; });
}

double null_share(const ExperimentTests& tests) {
    constexpr double lambda = 0.05;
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
