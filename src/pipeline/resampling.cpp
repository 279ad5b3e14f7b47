#include "termcover/pipeline/resampling.hpp"

#include <tbb/parallel_for.h>
#include <cassert>

#include <algorithm>
#include <optional>

#include "core/stage_progress.hpp"
#include "enrichment/tester.hpp"
#include "quality/gain.hpp"
#include "search/random.hpp"

namespace termcover {
namespace {

/// A resample needs only its optimum, and an occasional near miss hardly changes the counts.
constexpr double resample_effort = 0.125;

/// The part of an analysis that a resample needs, with the candidates as its only terms.
struct CandidatesAlone {
    explicit CandidatesAlone(const Analysis& analysis) {
        study.entities.resize(analysis.study.entities.size());
        study.backgrounds = analysis.study.backgrounds;
        for (const Experiment& experiment : analysis.study.experiments) {
            study.experiments.push_back({.hits = experiment.hits, .background = experiment.background});
        }
        values.epsilon = analysis.model.epsilon();
        for (const TermIndex term : analysis.candidates.terms) {
            candidates.terms.emplace_back(study.term_count());
            if (std::ranges::count(analysis.candidates.included, term) > 0) {
                candidates.included.push_back(candidates.terms.back());
            }
            study.term_entities.push_back(analysis.study.term_entities[term]);
            values.relevance.push_back(analysis.model.relevance()[term]);
        }
    }

    Study study;
    TermValues values;
    Candidates candidates;
};

Front search_resample(CandidatesAlone problem, const Tester& tester, const AnalysisOptions& options,
                      std::size_t number, const Monitor& monitor) {
    Random random{options.optimiser.seed, number};
    Enrichment enrichment = tester.frame();
    for (ExperimentIndex experiment{0}; experiment < enrichment.experiments.size(); ++experiment) {
        std::vector<EntityIndex>& hits = problem.study.experiments[experiment].hits;
        std::erase_if(hits, [&](EntityIndex) { return !random.chance(resampled_share); });
        enrichment.experiments[experiment] = tester.p_values(experiment, hits);
    }
    problem.values.gains = term_gains(enrichment, options.quality);
    const QualityModel model(problem.study, enrichment, options.quality, std::move(problem.values));
    if (const Weights weights = model.options().weights(); weights.w_u == 0 && !options.optimiser.size) {
        std::erase_if(problem.candidates.terms, [&](TermIndex term) {
            return model.term_score(term) >= 0 && std::ranges::count(problem.candidates.included, term) == 0;
        });
    }
    SearchOptions search = options.optimiser;
    search.prove = 0;
    search.effort *= resample_effort;
    return find_optimum(model, problem.candidates, search, {.should_stop = monitor.should_stop});
}

}  // namespace

std::vector<std::vector<TermIndex>> resampled_covers(const Analysis& analysis, std::size_t count,
                                                     const Monitor& monitor) {
    assert(!analysis.study.from_scores);
    StageProgress progress(monitor, "stability", count);
    const CandidatesAlone problem(analysis);
    const Tester tester(problem.study, problem.candidates.terms, analysis.options.candidates,
                        SizeRule::background);
    std::vector<std::optional<Cover>> found(count);
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t number) {
        if (monitor.should_stop()) {
            return;
        }
        if (Front front = search_resample(problem, tester, analysis.options, number, monitor);
            !front.cut_short) {
            found[number] = std::move(front.covers.front());
            progress.advance();
        }
    });

    std::vector<std::vector<TermIndex>> covers;
    for (const std::optional<Cover>& cover : found) {
        if (cover) {
            covers.emplace_back();
            for (const WeightedTerm& entry : cover->terms) {
                covers.back().push_back(analysis.candidates.terms[entry.term]);
            }
        }
    }
    return covers;
}

bool resampling_is_quick(const Analysis& analysis, std::size_t count) {
    if (analysis.study.from_scores || !analysis.searched() || analysis.model.method() != Method::evidence ||
        analysis.options.optimiser.algorithm != Algorithm::memetic) {
        return false;
    }
    // The tests grow with the experiments, and the search with the cover. Each pair takes about 0.2 µs.
    constexpr double pairs_in_a_second = 5e6;
    const double search = analysis.options.optimiser.effort * analysis.chosen().terms.size();
    return count * analysis.candidates.terms.size() * (analysis.study.experiments.size() + search) <
           pairs_in_a_second;
}

}  // namespace termcover
