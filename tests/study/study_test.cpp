#include <cmath>
#include <random>

#include "support/input_checks.hpp"
#include "termcover/enrichment/enrichment.hpp"
#include "termcover/study/load.hpp"

namespace termcover::testing {
namespace {

using ::testing::ElementsAre;
using Ids = std::vector<std::string>;

Ids names_of(const Study& study, std::span<const EntityIndex> entities) {
    Ids names;
    for (const EntityIndex entity : entities) {
        names.push_back(study.entities[entity]);
    }
    return names;
}

Ids dropped(const ListAccount& list) {
    Ids ids;
    for (const DroppedId& id : list.dropped) {
        ids.push_back(id.id + " " + std::string(name_of(id.reason)));
    }
    return ids;
}

const auto eight_genes = make_terms({{"T", {"A", "B", "C"}}, {"U", {"D", "E", "F", "G", "H"}}});

TEST(Study, LeavesAHitOutsideTheUniverseOutOfTheTest) {
    for (const Ids& hits :
         {Ids{"A", "B", "C", "D", "Z"}, Ids{"A", " A", "B", "\"B\"", "C", "C", "D", "D", "Z", "Z"}}) {
        const Study study = make_study(eight_genes, {.hits = {{"x", hits}}});
        const TermTest test = enrich(study, {.min_size = 1}).test(TermIndex(0), ExperimentIndex(0));
        EXPECT_EQ(test.overlap, 3);
        EXPECT_EQ(study.experiments[0].hits.size(), 4);
        EXPECT_NEAR(std::exp(test.log_p), 0.0714286, 1e-7);
        EXPECT_EQ(study.account.lists[0].supplied, hits.size());
        EXPECT_EQ(study.account.lists[0].distinct, 5);
    }
}

TEST(Study, MapsProteinGroupsAndAccountsForEveryId) {
    StudySets sets{.hits = {{"x", {"P1;P2", "P3", "P4", "P9", "2-Sep"}}},
                   .backgrounds = {{"x", {"P1;P2", "P5"}}},
                   .observed = {{"P3", {"B"}}, {"P1;P2", {"A", "B"}}, {"P4", {"Z"}}, {"P5", {"d"}}}};
    const Study study = make_study(eight_genes, sets);
    EXPECT_THAT(study.entity_labels, ElementsAre("A;B", "d"));
    EXPECT_THAT(names_of(study, study.term_entities[0]), ElementsAre("P1;P2"));
    EXPECT_THAT(study.term_seen_count, ElementsAre(2, 1));
    EXPECT_THAT((std::vector{study.gene_count, study.seen_gene_count}), ElementsAre(8, 3));
    const ListAccount& hits = study.account.lists.at(1);
    EXPECT_THAT((std::vector{hits.distinct, hits.observed, hits.annotated, hits.used}),
                ElementsAre(5, 3, 2, 1));
    EXPECT_THAT(dropped(hits),
                ElementsAre("2-Sep date", "P3 outside_background", "P4 not_annotated", "P9 not_observed"));
    sets.universe = Universe::observed;
    sets.backgrounds.clear();
    const Study wider = make_study(eight_genes, sets);
    EXPECT_THAT((std::vector{wider.entities.size(), wider.gene_count, wider.seen_gene_count}),
                ElementsAre(4, 9, 4));
}

TEST(Study, CountsEntitiesOfTheSameGenesOnceAndKeepsTheirIds) {
    StudySets sets{.hits = {{"x", {"A_1", "A_3", "B_1"}}, {"y", {"A_2"}}},
                   .observed = {{"A_1", {"A"}},
                                {"A_2", {"A", "Z"}},
                                {"A_3", {"A"}},
                                {"A_4", {"A"}},
                                {"B_1", {"B"}},
                                {"AB", {"A", "B"}}}};
    const Study study = make_study(eight_genes, sets);
    EXPECT_THAT(study.entities, ElementsAre("AB", "A_1,A_2,A_3", "B_1"));
    EXPECT_EQ(study.experiments[0].hits.size(), 2);
    EXPECT_EQ(study.hit_id(EntityIndex(1), ExperimentIndex(0)), "A_1,A_3");
    EXPECT_EQ(study.hit_id(EntityIndex(1), ExperimentIndex(1)), "A_2");
    sets.merge_entities = false;
    const Study apart = make_study(eight_genes, sets);
    EXPECT_EQ(apart.entities.size(), 6);
    EXPECT_EQ(apart.experiments[0].hits.size(), 3);
}

TEST(Study, ShrinksTheUniverseOnlyWhenEveryExperimentHasABackground) {
    StudySets sets{.hits = {{"x", {"A", "H"}}, {"y", {"D"}}}, .backgrounds = {{"x", {"A", "B"}}}};
    EXPECT_EQ(make_study(eight_genes, sets).entities.size(), 8);
    sets.backgrounds.push_back({"y", {"B", "D"}});
    const Study study = make_study(eight_genes, sets);
    EXPECT_THAT(study.entities, ElementsAre("A", "B", "D"));
    EXPECT_THAT((std::vector{study.gene_count, study.seen_gene_count}), ElementsAre(8, 3));
    EXPECT_THAT(study.term_seen_count, ElementsAre(2, 1));
    EXPECT_THAT(dropped(study.account.lists[0]), ElementsAre("H outside_background"));
}

TEST(Study, PairsExperimentsThatAreNamedAsTheHalvesOfAContrast) {
    StudySets sets;
    for (const char* name : {"up_24h", "down_24h", "KO.UP", "KO.DN", "Up-regulated in B",
                             "Down-regulated in B", "state1_up", "setup", "setdown"}) {
        sets.hits.push_back({name, {"A"}});
    }
    Ids found;
    const Study study = make_study(eight_genes, sets);
    for (const Experiment& experiment : study.experiments) {
        found.push_back(experiment.contrast + (experiment.trend == Trend::up     ? "+"
                                               : experiment.trend == Trend::down ? "-"
                                                                                 : ""));
    }
    EXPECT_THAT(found, ElementsAre("24h+", "24h-", "KO+", "KO-", "B+", "B-", "", "", ""));
}

TEST(Study, IgnoresCaseAndVersionsOnlyWhereThatIsUnambiguous) {
    const auto terms = make_terms({{"T", {"Dl", "dl", "TP53", "MYC", "ENSG00000000003", "AC01.1"}}});
    const Study study = make_study(
        terms, {.hits = {{"x", {"dl", "DL", "Tp53", "MYC", "myc", "ENSG00000000003.14", "AC01.2"}}}});
    EXPECT_THAT(names_of(study, study.experiments[0].hits),
                ElementsAre("ENSG00000000003.14", "MYC", "Tp53", "dl"));
    EXPECT_THAT(dropped(study.account.lists[0]),
                ElementsAre("AC01.2 not_annotated", "DL ambiguous", "myc ambiguous"));
    const Study told = make_study(
        terms, {.hits = {{"x", Ids{"myc", "TP53"}}}, .backgrounds = {{"x", {"MYC", "myc", "TP53"}}}});
    EXPECT_THAT(dropped(told.account.lists[0]), ElementsAre("myc ambiguous"));
}

TEST(Study, StopsWhenUnderOnePercentOfTheHitsMatch) {
    IdList hits{"x", {"A"}};
    while (hits.ids.size() < 100) {
        hits.ids.push_back(std::to_string(7000 + hits.ids.size()));
    }
    EXPECT_EQ(make_study(eight_genes, {.hits = {hits}}).account.lists[0].used, 1);
    hits.ids.emplace_back("7999");
    EXPECT_THAT(refusal([&] { make_study(eight_genes, {.hits = {hits}}); }),
                mentions("1 of 101", "\"70", "\"B\"", "\"ids\""));
}

TEST(Study, RefusesABackgroundThatCannotBeUsed) {
    const auto with = [](const IdList& background) {
        return refusal([&] {
            make_study(eight_genes, {.hits = {{"x", {"A"}}}, .backgrounds = {background}});
        });
    };
    EXPECT_THAT(with({"x", {"7157"}}), mentions("has no id of the study", "7157"));
    EXPECT_THAT(with({"y", {"A"}}), mentions("belongs to no experiment"));
    EXPECT_THAT(with({"x", {"B"}}), mentions("the hits included"));
}

TEST(Study, GivesEachExperimentWithABackgroundItsPValuesAlone) {
    std::mt19937 random(1);
    const auto draw = [&](std::size_t count) {
        Ids ids(count);
        for (std::string& id : ids) {
            id = "g" + std::to_string(random() % 300);
        }
        return ids;
    };
    std::vector<TermSet> sets;
    while (sets.size() < 40) {
        sets.push_back({"T" + std::to_string(sets.size()), draw(30)});
    }
    const auto terms = make_terms(sets);
    StudySets all{.hits = {{"a", draw(60)}, {"b", draw(60)}, {"c", draw(60)}},
                  .backgrounds = {{"a", draw(300)}, {"b", draw(300)}}};
    all.backgrounds.push_back({"c", all.backgrounds[0].ids});
    const Study study = make_study(terms, all);
    EXPECT_EQ(study.backgrounds.size(), 2);
    const Enrichment together = enrich(study, {.min_size = 1});
    for (ExperimentIndex x(0); x < 3; ++x) {
        StudySets one{.hits = {all.hits[x]}};
        for (const std::string& id : all.backgrounds[x].ids) {
            one.observed.push_back({id, {id}});
        }
        const Enrichment alone = enrich(make_study(terms, one), {.min_size = 1});
        ASSERT_EQ(alone.tested.size(), sets.size());
        for (const TermIndex term : alone.tested) {
            EXPECT_DOUBLE_EQ(together.test(term, x).log_p, alone.test(term, ExperimentIndex(0)).log_p);
        }
    }
}

}  // namespace
}  // namespace termcover::testing
