#include "explain/explanation.hpp"

#include <tbb/parallel_for.h>
#include <cassert>

#include <algorithm>
#include <cmath>

#include "core/stage_progress.hpp"
#include "explain/experiment_cover.hpp"
#include "explain/margins.hpp"
#include "explain/selected_terms.hpp"

namespace termcover {
namespace {

void find_best_tests(const Enrichment& enrichment, std::vector<TermFate>& fates) {
    const auto find_in_block = [&](const tbb::blocked_range<std::size_t>& rows) {
        std::vector<TermTest> best(rows.size(), {.tested = false});
        for (ExperimentIndex experiment{0}; experiment < enrichment.experiments.size(); ++experiment) {
            const ExperimentTests& tests = enrichment.experiments[experiment];
            for (std::size_t row = rows.begin(); row < rows.end(); ++row) {
                const TermTest& test = tests.distinct[tests.of_row[row]];
                TermTest& leader = best[row - rows.begin()];
                if (test.significant) {
                    ++fates[enrichment.tested[row]].significant_in;
                }
                if (experiment == 0 || (test.tested && (!leader.tested || more_significant(test, leader)))) {
                    leader = test;
                    fates[enrichment.tested[row]].best = experiment;
                }
            }
        }
    };
    // One block of rows for each thread, since every block reads the tests of all experiments.
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, enrichment.tested.size()), find_in_block,
                      tbb::static_partitioner());
}

/// Why a term that is neither a candidate nor excluded is no candidate.
Fate filter_of(const Analysis& analysis, TermIndex term, const TermFate& fate) {
    const CandidateOptions& limits = analysis.options.candidates;
    if (!fate.best) {
        const std::size_t size = analysis.study.term_entities[term].size();
        return size == 0 ? Fate::unobserved : size > limits.max_size ? Fate::too_large : Fate::too_small;
    }
    if (fate.significant_in > 0) {
        return analysis.candidates.synonym_of[term] ? Fate::synonym : Fate::not_study_wide;
    }
    const double fdr = std::exp(analysis.enrichment.test(term, *fate.best).log_fdr);
    return fdr < limits.max_fdr ? Fate::few_hits : Fate::not_significant;
}

Fate obstacle_to(const Addition& addition, const QualityModel& model) {
    const double score = model.term_score(addition.term);
    if (addition.change < -1e-9 * (1 + std::abs(score))) {
        return Fate::left_out;
    }
    return score < 0 ? Fate::outweighed : Fate::below_price;
}

/// The fate of each term, before it is asked whether selected terms hold it.
std::vector<TermFate> own_fates(const Analysis& analysis, const Margins& margins) {
    std::vector<TermFate> fates(analysis.study.term_count());
    find_best_tests(analysis.enrichment, fates);
    const auto settle = [&](TermIndex term, Fate fate) { fates[term].fate = fates[term].obstacle = fate; };
    for (TermIndex term{0}; term < fates.size(); ++term) {
        settle(term, filter_of(analysis, term, fates[term]));
    }
    for (const TermIndex term : analysis.candidates.terms) {
        settle(term, Fate::candidate);
    }
    for (const TermIndex term : analysis.candidates.excluded) {
        settle(term, Fate::excluded);
    }
    for (const Addition& addition : margins.additions) {
        settle(addition.term, obstacle_to(addition, analysis.model));
    }
    for (const SelectedTerm& selected : margins.selected) {
        settle(selected.term, Fate::selected);
    }
    return fates;
}

std::vector<TermIndex> significant_terms(const Enrichment& enrichment, ExperimentIndex experiment) {
    const ExperimentTests& tests = enrichment.experiments[experiment];
    std::vector<TermIndex> terms;
    for (std::size_t row = 0; row < tests.of_row.size(); ++row) {
        if (tests.distinct[tests.of_row[row]].significant) {
            terms.push_back(enrichment.tested[row]);
        }
    }
    return terms;
}

/// Those of the significant terms that the cover does not hold here. A term whose best experiment this is
/// gets its final fate, which no other experiment's thread reads.
std::vector<TermIndex> find_missed(ExperimentCover& seen, ExperimentIndex experiment,
                                   std::vector<TermIndex> terms, std::vector<TermFate>& fates) {
    std::erase_if(terms, [&](TermIndex term) {
        TermFate& fate = fates[term];
        if (fate.obstacle == Fate::selected || fate.obstacle == Fate::excluded) {
            return true;
        }
        if (fate.best != experiment) {
            return seen.holds(term);
        }
        assert(fate.significant_in > 0);
        seen.describe(term, fate);
        const bool held = fate.closest || !fate.holders.empty();
        if (held && fate.obstacle != Fate::synonym && fate.obstacle != Fate::not_study_wide) {
            fate.fate = fate.closest ? Fate::represented : Fate::held_together;
        }
        return held;
    });
    return terms;
}

/// A hit, and the position of a selected term that explains it.
using Explained = std::vector<std::pair<EntityIndex, std::uint32_t>>;

void credit_hits(std::span<const Explained> by_experiment, std::size_t entity_count, Explanation& result) {
    constexpr std::uint32_t nobody = UINT32_MAX;
    constexpr std::uint32_t several = UINT32_MAX - 1;
    std::vector<std::uint32_t> owners(entity_count, nobody);
    for (const Explained& explained : by_experiment) {
        for (const auto& [hit, position] : explained) {
            owners[hit] = owners[hit] == nobody || owners[hit] == position ? position : several;
        }
    }
    for (EntityIndex entity{0}; entity < entity_count; ++entity) {
        result.explained_hits += owners[entity] != nobody ? 1 : 0;
        if (owners[entity] < several) {
            result.selected[owners[entity]].unique_hits.push_back(entity);
        }
    }
}

Explained explain_experiment(const Analysis& analysis, const Cover& cover, ExperimentIndex experiment,
                             std::vector<TermIndex> significant, Explanation& result) {
    ExperimentShare& share = result.experiments[experiment];
    ExperimentCover seen(analysis, experiment, cover.terms);
    share.selected_terms = seen.positions().size();
    std::ranges::copy_if(analysis.study.experiments[experiment].hits, std::back_inserter(share.unexplained),
                         [&](EntityIndex hit) { return !seen.explains(hit); });
    share.missed = find_missed(seen, experiment, std::move(significant), result.terms);
    std::ranges::stable_sort(share.missed, more_significant,
                             [&](TermIndex term) { return analysis.enrichment.test(term, experiment); });
    Explained explained;
    for (const std::uint32_t position : seen.positions()) {
        for (const EntityIndex hit : seen.hits(position)) {
            explained.emplace_back(hit, position);
        }
    }
    return explained;
}

}  // namespace

std::size_t Explanation::count(Fate fate) const {
    return std::ranges::count(terms, fate, &TermFate::fate);
}

std::vector<SelectedTerm> outline(const Analysis& analysis, const Cover& cover) {
    return margins_of(analysis.model, cover.terms, {}).selected;
}

Explanation explain(const Analysis& analysis, const Cover* cover, const Monitor& monitor) {
    const Study& study = analysis.study;
    StageProgress progress(monitor, "explaining", study.experiments.size());
    const Margins margins =
        cover != nullptr ? margins_of(analysis.model, cover->terms, analysis.candidates.terms) : Margins{};
    Explanation result{own_fates(analysis, margins), margins.selected,
                       std::vector<ExperimentShare>(study.experiments.size())};
    std::vector<Explained> explained(study.experiments.size());
    tbb::parallel_for(std::size_t{0}, study.experiments.size(), [&](std::size_t j) {
        std::vector<TermIndex> significant = significant_terms(analysis.enrichment, ExperimentIndex(j));
        result.experiments[j].significant_terms = significant.size();
        if (cover != nullptr) {
            explained[j] =
                explain_experiment(analysis, *cover, ExperimentIndex(j), std::move(significant), result);
        }
        progress.advance();
    });
    if (has_hits(study)) {
        credit_hits(explained, study.entities.size(), result);
    }
    describe_selected_terms(analysis, result);
    return result;
}

}  // namespace termcover
