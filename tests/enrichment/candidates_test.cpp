#include "termcover/enrichment/candidates.hpp"

#include <gmock/gmock.h>

#include "support/random_study.hpp"
#include "termcover/core/error.hpp"
#include "termcover/study/load.hpp"

namespace termcover {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// T0 to T2 are the same set, T3 is another significant one, T4 is not significant and T5 is not tested.
Candidates select(const TermChoices& choices, const std::vector<double>& relevance = {1, 1, 1, 1, 1, 1}) {
    const Study study = testing::study_of(200, {{0, 1, 2}, {0, 1, 2}, {0, 1, 2}, {2, 3, 4}, {7, 8, 9}, {0}},
                                          {{0, 1, 2, 3, 4}});
    const Enrichment enrichment = enrich(study, {.min_size = 2});
    return select_candidates(study, enrichment, enrichment.significant, relevance, choices);
}

TEST(Candidates, EqualSetsCollapseToTheLowestId) {
    const Candidates candidates = select({});
    EXPECT_THAT(candidates.terms, ElementsAre(0, 3));
    EXPECT_EQ(candidates.synonym_of[2], TermIndex(0));
    EXPECT_FALSE(candidates.synonym_of[0]);
}

TEST(Candidates, RelevanceComesBeforeTheIdToNineDecimals) {
    EXPECT_THAT(select({}, {0.5, 0.6, 0.6 + 1e-11, 1, 1, 1}).terms, ElementsAre(1, 3));
}

TEST(Candidates, AnIncludedTermTakesThePlaceOfItsSynonyms) {
    const Candidates candidates = select({.include = {"T2", "t4", "T2"}});
    EXPECT_THAT(candidates.terms, ElementsAre(2, 3, 4));
    EXPECT_THAT(candidates.included, ElementsAre(2, 4));
    EXPECT_EQ(candidates.synonym_of[0], TermIndex(2));
}

TEST(Candidates, ASynonymStandsInForAnExcludedTerm) {
    EXPECT_THAT(select({.exclude = {"T0", "T3", "T5"}}).terms, ElementsAre(1));
}

TEST(Candidates, ATermIsFoundByItsName) {
    std::vector<TermSet> sets{
        {"A", {"g"}, "Mitosis"}, {"B", {"g"}, "growth"}, {"C", {"g"}, "growth"}, {"D", {"g"}, "A"}};
    const Study study = make_study(make_terms(sets), {.hits = {{"x", {"g"}}}});
    const Enrichment enrichment = enrich(study, {.min_size = 1});
    const auto find = [&](const std::string& text) {
        return study.term(find_tested_terms(study, enrichment, {&text, 1}, "include").front()).id;
    };
    EXPECT_EQ(find("mitosis"), "A");
    EXPECT_EQ(find("A"), "A");
    EXPECT_THAT([&] { find("growth"); }, ThrowsMessage<InputError>(HasSubstr("fits 2 terms")));
    EXPECT_THAT([&] { find("mito"); }, ThrowsMessage<InputError>(HasSubstr("did you mean \"A\" (Mitosis)")));
}

TEST(Candidates, BadChoicesAreNamed) {
    EXPECT_THAT([] { select({.exclude = {"T9"}}); },
                ThrowsMessage<InputError>(HasSubstr("exclude: no loaded term has the id or name \"T9\"")));
    EXPECT_THAT([] { select({.include = {"T5"}}); }, ThrowsMessage<InputError>(HasSubstr("min_size")));
    EXPECT_THAT([] { select({{"T1"}, {"T1"}}); }, ThrowsMessage<InputError>(HasSubstr("both")));
}

}  // namespace
}  // namespace termcover
