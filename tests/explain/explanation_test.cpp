#include "explain/explanation.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <boost/math/distributions/hypergeometric.hpp>
#include <cmath>
#include <set>

#include "explain/stability.hpp"
#include "explain/studies.hpp"

namespace termcover {
namespace {

using ::testing::UnorderedElementsAreArray;
using Set = std::set<std::size_t>;

Set set_of(const auto& elements) {
    return {elements.begin(), elements.end()};
}

Set both(Set a, const Set& b) {
    std::erase_if(a, [&](std::size_t element) { return !b.contains(element); });
    return a;
}

Set less(Set a, const Set& b) {
    std::erase_if(a, [&](std::size_t element) { return b.contains(element); });
    return a;
}

double jaccard(const Set& a, const Set& b) {
    const double shared = both(a, b).size();
    return shared == 0 ? 0 : shared / (a.size() + b.size() - shared);
}

/// The definitions in docs/outputs.md, worked out on plain sets.
struct Oracle {
    const Analysis& analysis;
    const Cover& cover;

    Set members(TermIndex term) const { return set_of(analysis.study.term_entities[term]); }
    Set hits(TermIndex term, ExperimentIndex j) const {
        const Study& study = analysis.study;
        return study.from_scores && !study.scores_have_hits ? members(term) : set_of(study.hits_of(term, j));
    }
    bool significant(TermIndex term, ExperimentIndex j) const {
        return analysis.enrichment.test(term, j).significant;
    }
    bool selected(TermIndex term) const {
        return std::ranges::count(cover.terms, term, &WeightedTerm::term) > 0;
    }

    bool represents(TermIndex stand_in, TermIndex term, ExperimentIndex j) const {
        const double shared = both(hits(stand_in, j), hits(term, j)).size();
        return significant(stand_in, j) && shared > 0 &&
               shared >= 0.5 * std::min(hits(stand_in, j).size(), hits(term, j).size());
    }
    bool represented(TermIndex term, ExperimentIndex j) const {
        return std::ranges::any_of(cover.terms,
                                   [&](const WeightedTerm& one) { return represents(one.term, term, j); });
    }
    Set explained(ExperimentIndex j, std::optional<TermIndex> without = {}) const {
        Set all;
        for (const WeightedTerm& one : cover.terms) {
            if (significant(one.term, j) && one.term != without) {
                all.merge(hits(one.term, j));
            }
        }
        return all;
    }
    bool half_held(TermIndex term, ExperimentIndex j) const {
        const double held = both(hits(term, j), explained(j)).size();
        return held > 0 && held >= 0.5 * hits(term, j).size();
    }

    Fate fate(TermIndex term, std::optional<ExperimentIndex> best) const {
        const CandidateOptions& limits = analysis.options.candidates;
        if (selected(term) || std::ranges::count(analysis.candidates.excluded, term) > 0) {
            return selected(term) ? Fate::selected : Fate::excluded;
        }
        if (!best) {
            return members(term).size() > limits.max_size ? Fate::too_large : Fate::too_small;
        }
        if (!significant(term, *best)) {
            return Fate::not_significant;
        }
        if (analysis.model.method() == Method::evidence &&
            !analysis.enrichment.significant_study_wide[term]) {
            return Fate::not_study_wide;
        }
        if (std::ranges::count(analysis.candidates.terms, term) == 0) {
            return Fate::synonym;
        }
        if (represented(term, *best) || half_held(term, *best)) {
            return represented(term, *best) ? Fate::represented : Fate::held_together;
        }
        std::vector<WeightedTerm> longer = cover.terms;
        longer.push_back({term});
        if (analysis.model.evaluate(longer).q_sum < analysis.model.evaluate(cover.terms).q_sum - 1e-7) {
            return Fate::left_out;
        }
        return analysis.model.gain(term) > analysis.model.epsilon() ? Fate::outweighed : Fate::below_price;
    }

    double conditional_p(std::size_t position, ExperimentIndex j) const {
        const Experiment& experiment = analysis.study.experiments[j];
        Set universe = set_of(analysis.study.backgrounds[experiment.background.value_or(0)]);
        for (std::size_t entity = 0; !experiment.background && entity < analysis.study.entities.size();
             ++entity) {
            universe.insert(entity);
        }
        for (std::size_t stronger = 0; stronger < position; ++stronger) {
            universe = less(universe, members(cover.terms[stronger].term));
        }
        const Set term = both(members(cover.terms[position].term), universe);
        const Set drawn = both(set_of(experiment.hits), universe);
        const std::size_t overlap = both(term, drawn).size();
        const boost::math::hypergeometric law(term.size(), drawn.size(), universe.size());
        return overlap <= support(law).first ? 1 : cdf(complement(law, overlap - 1));
    }
};

/// Runs `check` on several covers of studies of hits and of scores, under both methods.
void for_each_case(const std::function<void(const Oracle&, const Explanation&)>& check) {
    for (unsigned seed = 1; seed <= 12; ++seed) {
        SCOPED_TRACE(seed);
        AnalysisOptions options{.candidates = {.max_size = 36}, .choices = {.exclude = {"T5"}}};
        if (seed % 4 == 0) {
            options.quality.method = Method::published;
        }
        const Analysis analysis = analyse(
            seed <= 8 ? testing::planted_study(seed) : testing::planted_scores(seed, seed % 2 == 1), options);
        Cover arbitrary;
        for (std::size_t i = seed % 3; i < analysis.candidates.terms.size(); i += 3) {
            arbitrary.terms.push_back({analysis.candidates.terms[i]});
        }
        for (const Cover& cover : {analysis.optimum(), arbitrary}) {
            check({analysis, cover}, explain(analysis, &cover));
        }
    }
}

void expect_true_sharers(const Oracle& oracle, TermIndex term, const TermFate& fate) {
    const ExperimentIndex best = fate.best.value();
    const Set hits = oracle.hits(term, best);
    EXPECT_EQ(fate.hit_count, hits.size());
    ASSERT_EQ(fate.closest.has_value(), oracle.represented(term, best));
    Set named = oracle.explained(best);
    if (fate.closest) {
        EXPECT_TRUE(oracle.selected(*fate.closest) && oracle.represents(*fate.closest, term, best));
        named = oracle.hits(*fate.closest, best);
    } else if (oracle.half_held(term, best)) {
        named.clear();
        for (const TermIndex holder : fate.holders) {
            EXPECT_TRUE(oracle.selected(holder) && oracle.significant(holder, best));
            named.merge(oracle.hits(holder, best));
        }
        EXPECT_GE(fate.holders.size(), 2U);
        EXPECT_GE(2 * both(hits, named).size(), hits.size());
    }
    EXPECT_EQ(set_of(fate.shared_hits), both(hits, named));
}

TEST(Explanation, EveryTermHasTheFateOfItsDefinition) {
    std::set<Fate> seen;
    for_each_case([&](const Oracle& oracle, const Explanation& explanation) {
        const Enrichment& enrichment = oracle.analysis.enrichment;
        for (TermIndex term{0}; term < explanation.terms.size(); ++term) {
            const TermFate& fate = explanation.terms[term];
            seen.insert(fate.fate);
            ASSERT_EQ(fate.best.has_value(), enrichment.is_tested(term));
            EXPECT_EQ(name_of(fate.fate), name_of(oracle.fate(term, fate.best)));
            for (ExperimentIndex j{0}; fate.best && j < enrichment.experiments.size(); ++j) {
                const TermTest& test = enrichment.test(term, j);
                EXPECT_TRUE(enrichment.test(term, *fate.best).tested);
                EXPECT_FALSE(test.significant && (!oracle.significant(term, *fate.best) ||
                                                  test.log_fdr < enrichment.test(term, *fate.best).log_fdr));
            }
            if (fate.significant_in > 0 && fate.fate != Fate::selected && fate.fate != Fate::excluded) {
                expect_true_sharers(oracle, term, fate);
            }
        }
    });
    EXPECT_THAT(seen,
                ::testing::IsSupersetOf({Fate::selected, Fate::synonym, Fate::represented, Fate::below_price,
                                         Fate::left_out, Fate::not_study_wide, Fate::not_significant,
                                         Fate::excluded, Fate::too_small, Fate::too_large}));
}

TEST(Explanation, EachExperimentListsWhatTheCoverMisses) {
    for_each_case([](const Oracle& oracle, const Explanation& explanation) {
        const Analysis& analysis = oracle.analysis;
        for (ExperimentIndex j{0}; j < explanation.experiments.size(); ++j) {
            std::vector<TermIndex> missed;
            std::ranges::copy_if(analysis.enrichment.tested, std::back_inserter(missed), [&](TermIndex term) {
                return oracle.significant(term, j) && !oracle.selected(term) &&
                       analysis.study.term(term).id != "T5" && !oracle.represented(term, j) &&
                       !oracle.half_held(term, j);
            });
            const ExperimentShare& share = explanation.experiments[j];
            EXPECT_THAT(share.missed, UnorderedElementsAreArray(missed));
            EXPECT_TRUE(std::ranges::is_sorted(
                share.missed, {}, [&](TermIndex term) { return analysis.enrichment.test(term, j).log_fdr; }));
            EXPECT_EQ(set_of(share.unexplained),
                      less(set_of(analysis.study.experiments[j].hits), oracle.explained(j)));
        }
    });
}

TEST(Explanation, ATermExplainsHitsOnlyWhereItIsSignificant) {
    for_each_case([](const Oracle& oracle, const Explanation& explanation) {
        const Study& study = oracle.analysis.study;
        const auto explained_without = [&](std::optional<TermIndex> term) {
            Set all;
            for (ExperimentIndex j{0}; j < study.experiments.size(); ++j) {
                all.merge(oracle.explained(j, term));
            }
            return study.from_scores && !study.scores_have_hits ? Set() : all;
        };
        EXPECT_EQ(explanation.explained_hits, explained_without({}).size());
        for (const SelectedTerm& selected : explanation.selected) {
            EXPECT_EQ(set_of(selected.unique_hits),
                      less(explained_without({}), explained_without(selected.term)));
        }
    });
}

TEST(Explanation, SelectedTermsHaveTheirOtherNamesAndConditionalTests) {
    std::size_t names = 0;
    for_each_case([&](const Oracle& oracle, const Explanation& explanation) {
        for (std::size_t position = 0; position < explanation.selected.size(); ++position) {
            const SelectedTerm& selected = explanation.selected[position];
            const ExperimentIndex best = explanation.terms[selected.term].best.value();
            std::vector<TermIndex> alike;
            std::vector<TermIndex> stands_for;
            for (const TermIndex term : oracle.analysis.enrichment.tested) {
                if (!oracle.selected(term) && oracle.significant(term, best) &&
                    oracle.analysis.study.term(term).id != "T5" &&
                    jaccard(oracle.members(term), oracle.members(selected.term)) >= 0.7 &&
                    jaccard(oracle.hits(term, best), oracle.hits(selected.term, best)) >= 0.7) {
                    alike.push_back(term);
                }
                if (explanation.terms[term].closest == selected.term) {
                    stands_for.push_back(term);
                }
            }
            names += alike.size();
            EXPECT_THAT(selected.other_names, UnorderedElementsAreArray(alike));
            EXPECT_THAT(selected.stands_for, UnorderedElementsAreArray(stands_for));
            ASSERT_EQ(selected.conditional_log_p.has_value(), !oracle.analysis.study.from_scores);
            if (selected.conditional_log_p) {
                EXPECT_NEAR(*selected.conditional_log_p, std::log(oracle.conditional_p(position, best)),
                            1e-7);
            }
        }
    });
    EXPECT_GT(names, 20U);
}

TEST(Explanation, NamesTheTermsThatHoldAnotherTogether) {
    const auto genes = [](int first, int last) {
        std::vector<std::string> names(last - first);
        std::ranges::generate(names, [&] { return "g" + std::to_string(first++); });
        return names;
    };
    // The bridge has 8 of its 20 hits in A and 8 in B, which have 40 each.
    const auto terms = make_terms(
        {{"A", genes(0, 40)}, {"B", genes(44, 84)}, {"bridge", genes(32, 52)}, {"rest", genes(0, 2000)}});
    const Analysis analysis = prepare(make_study(terms, {.hits = {{"x", genes(0, 84)}}}));
    const Cover cover{{{TermIndex(0)}, {TermIndex(1)}}};
    const TermFate fate = explain(analysis, &cover).terms[2];
    EXPECT_EQ(fate.fate, Fate::held_together);
    EXPECT_EQ(set_of(fate.holders), (Set{0, 1}));
    EXPECT_EQ(fate.shared_hits.size(), 16U);
}

TEST(Stability, CountsATermOrOneThatWouldRepresentIt) {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        const Analysis analysis = analyse(testing::planted_study(seed));
        const Oracle oracle{analysis, analysis.optimum()};
        const Explanation explanation = explain(analysis, &analysis.optimum());
        std::vector<std::vector<TermIndex>> covers;
        for (const TermIndex term : analysis.candidates.terms) {
            covers.push_back({term});
        }
        const std::vector<Recurrence> counts = count_recurrences(analysis, explanation, covers);
        for (std::size_t position = 0; position < counts.size(); ++position) {
            const TermIndex term = explanation.selected[position].term;
            EXPECT_EQ(counts[position].itself, 1U);
            EXPECT_EQ(counts[position].or_related,
                      std::ranges::count_if(analysis.candidates.terms, [&](TermIndex other) {
                          return oracle.represents(other, term, explanation.terms[term].best.value());
                      }));
        }
    }
}

}  // namespace
}  // namespace termcover
