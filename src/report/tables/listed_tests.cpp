#include "report/tables/listed_tests.hpp"

#include "explain/term_hits.hpp"

namespace termcover {

void ListedTests::find_hits_and_sort(const Study& study, ExperimentIndex experiment) {
    // The hits come first, while the entries are still in the order in which the terms lie in memory.
    TermHits term_hits(study, experiment);
    for (const Entry& entry : entries_) {
        hits_.push_back(term_hits.of(entry.term));
    }
    for (std::size_t position = 0; position < entries_.size(); ++position) {
        entries_[position].hits = hits_[position];
        entries_[position].score = study.score(entries_[position].term, experiment);
    }
    std::ranges::stable_sort(entries_, {}, [](const Entry& entry) { return entry.test->log_p; });
}

bool has_enrichment_scores(const Study& study) {
    return !study.rankings.empty() ||
           std::ranges::any_of(study.experiments, [](const Experiment& experiment) {
               return !experiment.scores.empty() &&
                      (experiment.scores.front().es || experiment.scores.front().nes);
           });
}

}  // namespace termcover
