#include "explain/explanation.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "explain/stability.hpp"
#include "support/planted_study.hpp"

namespace termcover {
namespace {

Analysis analysed(unsigned seed, AnalysisOptions options = {}) {
    options.candidates.max_size = 36;
    return analyse(testing::planted_study(seed), options);
}

std::vector<WeightedTerm> without(std::vector<WeightedTerm> terms, TermIndex term) {
    std::erase_if(terms, [&](const WeightedTerm& entry) { return entry.term == term; });
    return terms;
}

bool holds(const Analysis& analysis, TermIndex term, EntityIndex entity) {
    return std::ranges::count(analysis.study.term_entities[term], entity) > 0;
}

/// The oracle scores each neighbouring cover from scratch.
void expect_exact_margins(const Analysis& analysis, const Cover& cover) {
    const Quality whole = analysis.model.evaluate(cover.terms);
    for (const SelectedTerm& selected : explain(analysis, &cover).selected) {
        const std::vector<WeightedTerm> rest = without(cover.terms, selected.term);
        const Quality less = analysis.model.evaluate(rest);
        for (const auto part : {&Components::q_e, &Components::q_r, &Components::q_u, &Components::q_c}) {
            EXPECT_NEAR(selected.contribution.*part, whole.*part - less.*part, 1e-8);
        }
        EXPECT_NEAR(selected.removal_loss, less.q_sum - whole.q_sum, 1e-8);

        const auto loss_with = [&](TermIndex term) {
            std::vector<WeightedTerm> swapped = rest;
            swapped.push_back({term});
            return analysis.model.evaluate(swapped).q_sum - whole.q_sum;
        };
        double least = HUGE_VAL;
        for (const TermIndex term : analysis.candidates.terms) {
            if (without(cover.terms, term) == cover.terms) {
                least = std::min(least, loss_with(term));
            }
        }
        EXPECT_NEAR(selected.replacement.value().loss, least, 1e-8);
        EXPECT_NEAR(loss_with(selected.replacement.value().term), least, 1e-8);
    }
}

TEST(Explanation, MarginsEqualRescoringForWholeAndWeightedCovers) {
    for (unsigned seed = 1; seed <= 6; ++seed) {
        const Analysis analysis = analysed(seed, {.quality = {.w_r = 0.6, .w_u = 0.4, .w_c = 0.05}});
        ASSERT_GE(analysis.optimum().terms.size(), 2U);
        expect_exact_margins(analysis, analysis.optimum());
        Cover weighted;
        for (std::size_t i = 0; i < analysis.candidates.terms.size(); i += 2) {
            weighted.terms.push_back({analysis.candidates.terms[i], 0.25 * static_cast<double>(1 + i % 3)});
        }
        expect_exact_margins(analysis, weighted);
    }
}

TEST(Explanation, EveryTermHasTheFateOfItsDefinition) {
    std::set<Fate> seen;
    for (unsigned seed = 1; seed <= 8; ++seed) {
        const Analysis analysis = analysed(seed, {.choices = {.exclude = {"T5"}}});
        const Explanation explanation = explain(analysis, &analysis.optimum());
        for (TermIndex term{0}; term < analysis.study.term_count(); ++term) {
            const TermFate& fate = explanation.terms[term];
            const std::size_t size = analysis.study.term_entities[term].size();
            seen.insert(fate.fate);
            if (analysis.study.term(term).id == "T5") {
                EXPECT_EQ(fate.fate, Fate::excluded);
            } else if (size < 10 || size > 36) {
                EXPECT_EQ(fate.fate, size < 10 ? Fate::too_small : Fate::too_large);
            } else {
                EXPECT_EQ(fate.fate == Fate::not_significant || fate.fate == Fate::few_hits,
                          !analysis.enrichment.significant[term]);
                EXPECT_EQ(fate.fate == Fate::selected,
                          without(analysis.optimum().terms, term) != analysis.optimum().terms);
            }
            if (fate.fate != Fate::represented) {
                continue;
            }
            EXPECT_GT(analysis.model.gain(term), analysis.model.epsilon());
            for (const SelectedTerm& selected : explanation.selected) {
                EXPECT_LE(analysis.model.redundancy(term, selected.term),
                          analysis.model.redundancy(term, fate.closest.value()));
                EXPECT_EQ(std::ranges::count(selected.stands_for, term),
                          selected.term == fate.closest ? 1 : 0);
            }
            EXPECT_EQ(std::ranges::count_if(analysis.study.term_entities[term],
                                            [&](EntityIndex entity) {
                                                return analysis.model.is_hit(entity) &&
                                                       holds(analysis, *fate.closest, entity);
                                            }),
                      std::ssize(fate.shared_hits));
        }
    }
    EXPECT_THAT(seen,
                ::testing::IsSupersetOf({Fate::selected, Fate::synonym, Fate::represented, Fate::below_price,
                                         Fate::not_significant, Fate::too_small, Fate::too_large}));
}

TEST(Explanation, AStrongTermThatFoundNoRoomIsLeftOutAndNotRepresented) {
    const Analysis analysis = analysed(1);
    const Cover one{{analysis.optimum().terms.front()}};
    EXPECT_EQ(explain(analysis, &one).terms[analysis.optimum().terms.at(1).term].fate, Fate::left_out);
}

TEST(Explanation, HitsAreUniqueOrUnexplainedByTheirHolders) {
    const Analysis analysis = analysed(2);
    const Explanation explanation = explain(analysis, &analysis.optimum());
    EXPECT_EQ(explanation.explained_hits, analysis.model.hit_count() - analysis.optimum().quality.q_u);
    for (std::size_t j = 0; j < analysis.study.experiments.size(); ++j) {
        for (const EntityIndex hit : analysis.study.experiments[j].hits) {
            const auto holders = std::ranges::count_if(explanation.selected, [&](const SelectedTerm& one) {
                return holds(analysis, one.term, hit);
            });
            const auto owners = std::ranges::count_if(explanation.selected, [&](const SelectedTerm& one) {
                return std::ranges::count(one.unique_hits, hit) > 0;
            });
            EXPECT_EQ(std::ranges::count(explanation.experiments[j].unexplained, hit), holders == 0 ? 1 : 0);
            EXPECT_EQ(owners, holders == 1 ? 1 : 0);
        }
    }
}

TEST(Stability, IsSeededAndFindsTheStrongestSignalAgain) {
    const Analysis analysis = analysed(3);
    const std::vector<SelectedTerm> selected = explain(analysis, &analysis.optimum()).selected;
    const Stability first = measure_stability(analysis, selected, 12);
    const Stability second = measure_stability(analysis, selected, 12);
    EXPECT_EQ(first.resamples, 12U);
    EXPECT_EQ(first.terms.front().or_related, 12U);
    for (std::size_t i = 0; i < selected.size(); ++i) {
        EXPECT_LE(first.terms[i].itself, first.terms[i].or_related);
        EXPECT_EQ(first.terms[i].itself, second.terms[i].itself);
    }
    EXPECT_TRUE(std::ranges::any_of(first.terms, [](const Recurrence& term) { return term.itself < 12; }));
    EXPECT_EQ(measure_stability(analysis, selected, 12, {.should_stop = [] { return true; }}).resamples, 0U);
}

}  // namespace
}  // namespace termcover
