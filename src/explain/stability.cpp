#include "explain/stability.hpp"

#include <algorithm>
#include <random>

namespace termcover {
namespace {

Study resample(Study study, std::mt19937_64& random) {
    for (Experiment& experiment : study.experiments) {
        // Not a standard distribution, whose draws differ between libraries.
        std::erase_if(experiment.hits, [&](EntityIndex) { return random() * 0x1p-64 >= resampled_share; });
    }
    return study;
}

}  // namespace

Stability measure_stability(const Analysis& analysis, std::span<const SelectedTerm> selected,
                            std::size_t resamples, const Monitor& monitor) {
    Stability stability{.terms = std::vector<Recurrence>(selected.size())};
    if (selected.empty()) {
        return stability;
    }
    std::mt19937_64 random(analysis.options.optimiser.seed);
    for (; stability.resamples < resamples && !monitor.should_stop(); ++stability.resamples) {
        monitor.progress("stability", static_cast<double>(stability.resamples) / resamples);
        const Analysis again = prepare(resample(analysis.study, random), analysis.options);
        const Front found = find_optimum(again.model, again.candidates, again.options.optimiser,
                                         {.should_stop = monitor.should_stop});
        if (monitor.should_stop()) {
            break;
        }
        std::vector<bool> chosen(analysis.study.term_count());
        for (const WeightedTerm& entry : found.covers[found.optimum].terms) {
            chosen[entry.term] = true;
        }
        for (std::size_t position = 0; position < selected.size(); ++position) {
            const bool itself = chosen[selected[position].term];
            const bool related = std::ranges::any_of(selected[position].stands_for,
                                                     [&](TermIndex term) { return chosen[term]; });
            stability.terms[position].itself += itself ? 1 : 0;
            stability.terms[position].or_related += itself || related ? 1 : 0;
        }
    }
    return stability;
}

}  // namespace termcover
