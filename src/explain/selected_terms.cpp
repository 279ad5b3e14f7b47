#include "explain/selected_terms.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>

#include "explain/term_hits.hpp"
#include "termcover/stats/fisher.hpp"

namespace termcover {
namespace {

/// The Jaccard index, or 0 where the sizes alone show that the sets are not near-identical.
double likeness(std::span<const EntityIndex> a, std::span<const EntityIndex> b) {
    const auto [smaller, larger] = std::minmax({a.size(), b.size()});
    if (smaller == 0 || static_cast<double>(smaller) / larger < near_identical) {
        return 0;
    }
    const std::size_t shared = count_shared(a, b);
    return static_cast<double>(shared) / (a.size() + b.size() - shared);
}

/// `first_holder` is by EntityIndex: the position of the strongest selected term that holds the entity.
double conditional_log_p(const Study& study, ExperimentIndex index, std::size_t position,
                         std::span<const std::uint32_t> first_holder, const FisherTest& fisher) {
    const Experiment& experiment = study.experiments[index];
    // The entities that are left, and those of them that this term holds.
    const auto count_left = [&](std::span<const EntityIndex> set) {
        std::pair<std::size_t, std::size_t> counts;
        for (const EntityIndex entity : set) {
            counts.first += first_holder[entity] >= position ? 1 : 0;
            counts.second += first_holder[entity] == position ? 1 : 0;
        }
        return counts;
    };
    const auto [hits, overlap] = count_left(experiment.hits);
    const auto [universe, size] =
        experiment.background
            ? count_left(study.backgrounds[*experiment.background])
            : std::pair<std::size_t, std::size_t>(
                  std::ranges::count_if(first_holder, [&](std::size_t first) { return first >= position; }),
                  std::ranges::count(first_holder, position));
    return fisher.log_tail(overlap, size, hits, universe);
}

void test_conditionally(const Study& study, Explanation& explanation) {
    std::vector<SelectedTerm>& selected = explanation.selected;
    std::vector<std::uint32_t> first_holder(study.entities.size(), selected.size());
    for (std::uint32_t position = selected.size(); position-- > 0;) {
        for (const EntityIndex member : study.term_entities[selected[position].term]) {
            first_holder[member] = position;
        }
    }
    const FisherTest fisher(study.entities.size());
    tbb::parallel_for(std::size_t{0}, selected.size(), [&](std::size_t position) {
        const ExperimentIndex best = explanation.terms[selected[position].term].best.value();
        selected[position].conditional_log_p = conditional_log_p(study, best, position, first_holder, fisher);
    });
}

}  // namespace

std::vector<TermIndex> other_names(const Analysis& analysis, const Explanation& explanation,
                                   std::span<const SelectedTerm> cover, TermIndex term) {
    const Study& study = analysis.study;
    const ExperimentIndex experiment = explanation.terms[term].best.value();
    TermHits term_hits(study, experiment);
    const std::span<const EntityIndex> found = term_hits.compared(term);
    const std::vector<EntityIndex> hits(found.begin(), found.end());

    std::vector<std::pair<double, TermIndex>> alike;
    for (const TermIndex other : analysis.enrichment.tested) {
        if (!analysis.enrichment.test(other, experiment).significant ||
            explanation.terms[other].fate == Fate::excluded) {
            continue;
        }
        const double members = likeness(study.term_entities[term], study.term_entities[other]);
        if (members >= near_identical && likeness(hits, term_hits.compared(other)) >= near_identical &&
            std::ranges::count(cover, other, &SelectedTerm::term) == 0) {
            alike.emplace_back(-members, other);
        }
    }
    std::ranges::sort(alike);
    std::vector<TermIndex> names(alike.size());
    std::ranges::transform(alike, names.begin(), [](const auto& entry) { return entry.second; });
    return names;
}

void describe_selected_terms(const Analysis& analysis, Explanation& explanation) {
    const auto best_test = [&](TermIndex term) {
        return analysis.enrichment.test(term, explanation.terms[term].best.value());
    };
    std::vector<std::vector<TermIndex>> stands_for(explanation.terms.size());
    for (const TermIndex term : analysis.enrichment.tested) {
        if (const std::optional<TermIndex> closest = explanation.terms[term].closest) {
            stands_for[*closest].push_back(term);
        }
    }
    tbb::parallel_for(std::size_t{0}, explanation.selected.size(), [&](std::size_t position) {
        SelectedTerm& selected = explanation.selected[position];
        selected.stands_for = std::move(stands_for[selected.term]);
        std::ranges::stable_sort(selected.stands_for, more_significant, best_test);
        selected.other_names = other_names(analysis, explanation, explanation.selected, selected.term);
    });
    if (!analysis.study.from_scores) {
        test_conditionally(analysis.study, explanation);
    }
}

}  // namespace termcover
