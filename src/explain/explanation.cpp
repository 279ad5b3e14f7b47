#include "explain/explanation.hpp"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <cmath>

#include "explain/margins.hpp"

namespace termcover {
namespace {

void find_best_tests(const Enrichment& enrichment, std::vector<TermFate>& fates) {
    const auto find_in_block = [&](const tbb::blocked_range<std::size_t>& rows) {
        std::vector<TermTest> best(rows.size());
        for (ExperimentIndex experiment{0}; experiment < enrichment.experiments.size(); ++experiment) {
            const ExperimentTests& tests = enrichment.experiments[experiment];
            for (std::size_t row = rows.begin(); row < rows.end(); ++row) {
                const TermTest& test = tests.distinct[tests.of_row[row]];
                if (test.significant) {
                    ++fates[enrichment.tested[row]].significant_in;
                }
                if (experiment == 0 || more_significant(test, best[row - rows.begin()])) {
                    best[row - rows.begin()] = test;
                    fates[enrichment.tested[row]].best = experiment;
                }
            }
        }
    };
    // One block of rows for each thread, since every block reads the tests of all experiments.
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, enrichment.tested.size()), find_in_block,
                      tbb::static_partitioner());
}

std::vector<TermFate> fates_before_search(const Analysis& analysis) {
    std::vector<TermFate> fates(analysis.study.term_count());
    for (TermIndex term{0}; term < fates.size(); ++term) {
        const std::size_t size = analysis.study.term_entities[term].size();
        if (!analysis.enrichment.is_tested(term)) {
            fates[term].fate = size == 0                                     ? Fate::unobserved
                               : size < analysis.options.candidates.min_size ? Fate::too_small
                                                                             : Fate::too_large;
        } else if (analysis.candidates.synonym_of[term]) {
            fates[term].fate = Fate::synonym;
        }
    }
    for (const TermIndex term : analysis.candidates.terms) {
        fates[term].fate = Fate::candidate;
    }
    for (const TermIndex term : analysis.candidates.excluded) {
        fates[term].fate = Fate::excluded;
    }
    find_best_tests(analysis.enrichment, fates);
    for (const TermIndex term : analysis.enrichment.tested) {
        TermFate& fate = fates[term];
        if (fate.fate == Fate::not_significant && fate.best &&
            std::exp(analysis.enrichment.test(term, *fate.best).log_fdr) <
                analysis.options.candidates.max_fdr) {
            fate.fate = Fate::few_hits;
        }
    }
    return fates;
}

Fate fate_of(const Addition& addition, const QualityModel& model) {
    const double score = model.term_score(addition.term);
    if (addition.change < -1e-9 * (1 + std::abs(score))) {
        return Fate::left_out;
    }
    // A term that overlaps no selected one was outweighed by the non-hits that it would cover.
    return score < 0 && addition.closest ? Fate::represented : Fate::below_price;
}

void settle_fates(const Analysis& analysis, const Margins& margins, Explanation& result) {
    std::vector<std::optional<std::uint32_t>> closest(result.terms.size());
    for (std::uint32_t position = 0; position < result.selected.size(); ++position) {
        result.terms[result.selected[position].term].fate = Fate::selected;
        closest[result.selected[position].term] = position;
    }
    for (const Addition& addition : margins.additions) {
        result.terms[addition.term].fate = fate_of(addition, analysis.model);
        closest[addition.term] = addition.closest;
    }
    for (const TermIndex term : analysis.enrichment.tested) {
        TermFate& fate = result.terms[term];
        const TermIndex stand_in = analysis.candidates.synonym_of[term].value_or(term);
        const std::optional<std::uint32_t> position = closest[stand_in];
        if (!position || fate.fate == Fate::selected) {
            continue;
        }
        fate.closest = result.selected[*position].term;
        for (const EntityIndex entity : analysis.model.members(term)) {
            if (analysis.model.is_hit(entity) &&
                std::ranges::binary_search(margins.holders[entity], *position)) {
                fate.shared_hits.push_back(entity);
            }
        }
        if (const Fate own = result.terms[stand_in].fate; own == Fate::selected || own == Fate::represented) {
            result.selected[*position].stands_for.push_back(term);
        }
    }
    const auto best_test = [&](TermIndex term) {
        return analysis.enrichment.test(term, result.terms[term].best.value());
    };
    for (SelectedTerm& selected : result.selected) {
        std::ranges::stable_sort(selected.stands_for, more_significant, best_test);
    }
}

std::vector<ExperimentShare> experiment_shares(const Analysis& analysis, const Margins& margins) {
    std::vector<ExperimentShare> shares(analysis.study.experiments.size());
    tbb::parallel_for(std::size_t{0}, shares.size(), [&](std::size_t j) {
        const ExperimentTests& tests = analysis.enrichment.experiments[j];
        shares[j].significant_terms = std::ranges::count_if(
            tests.of_row, [&](std::uint32_t test) { return tests.distinct[test].significant; });
        shares[j].selected_terms = std::ranges::count_if(margins.selected, [&](const SelectedTerm& selected) {
            return analysis.enrichment.test(selected.term, ExperimentIndex(j)).significant;
        });
        std::ranges::copy_if(analysis.study.experiments[j].hits, std::back_inserter(shares[j].unexplained),
                             [&](EntityIndex hit) { return margins.holders[hit].empty(); });
    });
    return shares;
}

}  // namespace

std::size_t Explanation::count(Fate fate) const {
    return std::ranges::count(terms, fate, &TermFate::fate);
}

Explanation explain(const Analysis& analysis, const Cover* cover) {
    const Margins margins = cover != nullptr
                                ? margins_of(analysis.model, cover->terms, analysis.candidates.terms)
                                : margins_of(analysis.model, {}, {});
    Explanation result{fates_before_search(analysis), margins.selected, experiment_shares(analysis, margins)};
    settle_fates(analysis, margins, result);
    for (EntityIndex entity{0}; entity < analysis.model.entity_count(); ++entity) {
        result.explained_hits += analysis.model.is_hit(entity) && !margins.holders[entity].empty() ? 1 : 0;
    }
    return result;
}

}  // namespace termcover
