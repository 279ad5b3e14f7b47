#include <gmock/gmock.h>
#include <tbb/task_arena.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "report/tables/tables.hpp"
#include "report/wording.hpp"
#include "report/written_report.hpp"
#include "support/folder_contents.hpp"
#include "support/planted_study.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;
using testing::WrittenReport;

std::vector<std::string> genes(int first, int count) {
    std::vector<std::string> names(count);
    std::ranges::generate(names, [&] { return "g" + std::to_string(first++); });
    return names;
}

/// One experiment with 300 hits, 180 of them in a term of 200, in a universe of 20,000.
Study extreme_study() {
    return make_study(
        make_terms({{"A", genes(0, 200), "first"}, {"B", genes(400, 50)}, {"all", genes(0, 20000)}}),
        {.hits = {{"up", genes(20, 300)}}});
}

TEST(ResultJson, HoldsTheFrontWithExactNumbers) {
    const Analysis analysis = analyse(testing::planted_study(1), {.covers = 2});
    const WrittenReport report(analysis);
    const auto result = nlohmann::json::parse(report.text("result.json"));
    EXPECT_EQ(result["problem"]["candidates"], analysis.candidates.terms.size());
    EXPECT_EQ(result["config"]["z"], 1);
    EXPECT_EQ(result["optimum"], result["front"][result["optimum_cover"].get<int>() - 1]);
    ASSERT_EQ(result["front"].size(), analysis.front.covers.size());
    const auto rows = report.table("front.tsv");
    for (std::size_t i = 0; i < analysis.front.covers.size(); ++i) {
        EXPECT_EQ(result["front"][i]["terms"].size(), analysis.front.covers[i].terms.size());
        for (const auto& [name, figure] : quality_figures) {
            EXPECT_EQ(result["front"][i][std::string(name)], analysis.front.covers[i].quality.*figure);
            EXPECT_EQ(std::stod(rows.at(i).at(std::string(name))), analysis.front.covers[i].quality.*figure);
        }
    }
    EXPECT_EQ(report.table("further_covers.tsv").size(), analysis.further_covers.at(0).terms.size());
    EXPECT_EQ(report.table("terms.tsv").size(), analysis.study.term_count());
    EXPECT_EQ(report.table("cover.tsv").at(0).at("term"),
              analysis.study.term(analysis.optimum().terms[0].term).id);
}

TEST(EnrichmentTable, HasTheSignificantTestsThoseOfTheCoverAndThoseUpToTheLimit) {
    const Analysis analysis = analyse(testing::planted_study(2));
    for (const double max_p : {0.0, 0.2, 1.0}) {
        std::size_t expected = 0;
        for (ExperimentIndex j{0}; j < 4; ++j) {
            expected += std::ranges::count_if(analysis.enrichment.tested, [&](TermIndex term) {
                const TermTest& test = analysis.enrichment.test(term, j);
                return test.tested &&
                       (test.significant || std::exp(test.log_p) <= max_p ||
                        std::ranges::count(analysis.optimum().terms, term, &WeightedTerm::term) > 0);
            });
        }
        EXPECT_EQ(CoverResult(analysis, {.max_p = max_p}).table("enrichment").row_count(), expected);
    }
}

TEST(EnrichmentTable, ByDefaultListsFewerMissesOfEachOfManyExperiments) {
    std::vector<TermSet> terms;
    terms.reserve(300);
    for (int i = 0; i < 300; ++i) {
        terms.push_back({"T" + std::to_string(i), genes(10 * i, 10)});
    }
    Study study = make_study(make_terms(terms), {.hits = {{"x", genes(0, 1)}}});
    study.from_scores = true;
    Experiment experiment{.name = "x"};
    for (TermIndex term{0}; term < 30; ++term) {
        experiment.scores.push_back({term, std::log(0.01 + 0.001 * term)});
    }
    const auto rows = [&](std::size_t experiments, std::optional<double> max_p) {
        study.experiments.assign(experiments, experiment);
        return CoverResult(prepare(study), {.max_p = max_p}).table("enrichment").row_count() / experiments;
    };
    EXPECT_EQ(rows(2, std::nullopt), 30U);
    EXPECT_EQ(rows(1000, std::nullopt), 20U);
    EXPECT_EQ(rows(1000, 0.05), 30U);
}

TEST(Tables, GiveTheCountsOfAHandWorkedStudy) {
    const WrittenReport report(analyse(extreme_study()));
    const auto test = report.table("enrichment.tsv").at(0);
    EXPECT_THAT(report.text("enrichment.tsv"),
                HasSubstr("\nup\tA\tfirst\t200\t180\t300\t20000\t60\t-331.018"));
    EXPECT_EQ(test.at("p_value"), "0");
    EXPECT_EQ(std::ranges::count(test.at("entities"), ','), 179);
    EXPECT_EQ(report.table("experiments.tsv").at(0).at("explained_share"), "0.6");
    EXPECT_EQ(report.table("ids.tsv").at(0).at("used"), "300");
    EXPECT_EQ(report.table("terms.tsv").at(2).at("reason"), "more than 500 genes");

    EXPECT_THAT(
        report.text("exports/compare_cluster.tsv"),
        StartsWith(
            "Cluster\tID\tDescription\tGeneRatio\tBgRatio\tRichFactor\tFoldEnrichment\tzScore\tpvalue\t"
            "p.adjust\tqvalue\tgeneID\tCount\nup\tA\tfirst\t180/300\t200/20000\t0.9\t60\t"));
    // (180 - 3) / scipy.stats.hypergeom(20000, 200, 300).std()
    EXPECT_NEAR(std::stod(report.table("exports/compare_cluster.tsv").at(0).at("zScore")), 103.4822991, 1e-6);
    EXPECT_THAT(
        report.text("exports/enrichment_map/up.txt"),
        StartsWith("GO.ID\tDescription\tp.Val\tFDR\tPhenotype\tGenes\nA\tfirst\t0\t0\t1\tg100,g101,"));
    EXPECT_THAT(report.text("exports/cover.gmt"), StartsWith("A\tfirst\tg0\tg1\t"));
}

TEST(Exports, KeepProteinGroupsWholeOrTakeThemApartAsTheirReadersNeed) {
    StudySets sets{.hits = {{"bait", {"P1;P2", "P3"}}},
                   .observed = {{"P1;P2", {"g1", "g2"}}, {"P3", {"g2"}}}};
    for (const std::string& gene : genes(10, 90)) {
        sets.observed.push_back({"P" + gene, {gene}});
    }
    const Study study = make_study(make_terms({{"A", genes(0, 3)}, {"all", genes(0, 100)}}), sets);
    const WrittenReport report(prepare(study, {.candidates = {.min_size = 2}}));
    EXPECT_EQ(report.table("enrichment.tsv").at(0).at("entities"), "P1;P2,P3");
    EXPECT_EQ(report.table("exports/compare_cluster.tsv").at(0).at("geneID"), "g1;g2/g2");
    EXPECT_EQ(report.table("exports/enrichment_map/bait.txt").at(0).at("Genes"), "g1,g2");
}

TEST(Tables, ListTheUsersOwnIdsOfAMergedEntityInEachExperiment) {
    StudySets sets{.hits = {{"a", {"S1", "S2", "P"}}, {"b", {"S3", "P"}}},
                   .observed = {{"S1", {"g1"}}, {"S2", {"g1"}}, {"S3", {"g1"}}, {"P", {"g2"}}}};
    for (const std::string& gene : genes(10, 90)) {
        sets.observed.push_back({"P" + gene, {gene}});
    }
    const Study study = make_study(make_terms({{"A", genes(0, 3)}, {"all", genes(0, 100)}}), sets);
    const auto rows = WrittenReport(prepare(study, {.candidates = {.min_size = 2}})).table("enrichment.tsv");
    EXPECT_EQ(rows.at(0).at("entities"), "P,S1,S2");
    EXPECT_EQ(rows.at(0).at("genes"), "g2,g1");
    EXPECT_EQ(rows.at(0).at("overlap"), "2");
    EXPECT_EQ(rows.at(1).at("entities"), "P,S3");
}

TEST(Tables, GiveTheScoresLeadingEdgeAndDirectionOfATestThatBringsThem) {
    Study study = extreme_study();
    study.from_scores = study.scores_have_hits = true;
    const TermScore score{.term = TermIndex(0),
                          .log_p = -50,
                          .hits = {EntityIndex(0), EntityIndex(1)},
                          .es = -0.5,
                          .nes = -2.5};
    study.experiments = {{.name = "fall", .scores = {score}, .trend = Trend::down}};
    const WrittenReport report(analyse(study));
    const auto test = report.table("enrichment.tsv").at(0);
    EXPECT_EQ(test.at("es") + " " + test.at("nes") + " " + test.at("entities"), "-0.5 -2.5 g0,g1");
    EXPECT_EQ(report.table("cover.tsv").at(0).at("best_nes"), "-2.5");
    EXPECT_EQ(report.table("exports/enrichment_map/fall.txt").at(0).at("Phenotype"), "-1");
}

TEST(Report, IsTheSameAtAnyThreadCount) {
    const Analysis analysis = analyse(testing::planted_study(3));
    const auto written_by = [&](int threads) {
        return tbb::task_arena(threads).execute(
            [&] { return testing::contents_of(WrittenReport(analysis, {.stability = 3}).path()); });
    };
    EXPECT_TRUE(written_by(1) == written_by(2));
}

TEST(Report, WithoutASearchHasTheTestsAndNoCover) {
    const Analysis analysis = prepare(extreme_study());
    const WrittenReport report(analysis);
    EXPECT_FALSE(nlohmann::json::parse(report.text("result.json")).contains("front"));
    EXPECT_FALSE(exists(report.path() / "cover.tsv"));
    EXPECT_EQ(report.table("terms.tsv").at(0).at("fate"), "candidate");
    EXPECT_EQ(report.table("exports/compare_cluster.tsv").size(), 1U);
    EXPECT_THAT(CoverResult(analysis).summary(), AllOf(HasSubstr("1.9e-331"), HasSubstr("180/200")));
}

TEST(Report, OfScoresHasNoCountsOfHits) {
    Study study = extreme_study();
    study.from_scores = true;
    study.experiments = {{.name = "gsea", .scores = {{TermIndex(0), -50}, {TermIndex(1), -0.1}}}};
    EXPECT_THROW(validate({.stability = 2}, study), InputError);
    const WrittenReport report(analyse(study));
    EXPECT_THAT(report.text("enrichment.tsv"), HasSubstr("gsea\tA\tfirst\t200\tNA\tNA\t20000\tNA\t-21.71"));
    EXPECT_EQ(report.table("cover.tsv").at(0).at("best_overlap"), "NA");
    EXPECT_THAT(report.text("figures/dot_plot.svg"), Not(HasSubstr("nan")));
}

TEST(Report, MarksWeightedAndIncludedTerms) {
    Analysis analysis = analyse(extreme_study(), {.quality = {.epsilon = 1}, .choices = {.include = {"B"}}});
    analysis.front.covers[analysis.front.optimum].terms.front().weight = 0.25;
    const WrittenReport report(analysis);
    EXPECT_THAT(CoverResult(analysis).summary(),
                AllOf(HasSubstr("first [weight 0.25]"), HasSubstr("[included]")));
    EXPECT_EQ(report.table("cover.tsv").at(0).at("q_u"), "-45");
    EXPECT_EQ(report.table("cover.tsv").at(1).at("included"), "TRUE");
    EXPECT_EQ(report.table("cover.tsv").at(1).at("pays_price"), "FALSE");
}

TEST(Summary, SaysWhyTheCoverIsEmptyAndEveryFileIsWritten) {
    const std::vector<std::pair<AnalysisOptions, std::string>> cases{
        {{.candidates = {.min_size = 300}}, "none has 300 to 500 genes"},
        {{.candidates = {.min_hits = 190}}, "with 190 hits or more"},
        {{.quality = {.epsilon = 1e6}}, "A lower quality.epsilon"},
        {{.choices = {.exclude = {"A"}}}, "Every significant term is excluded"}};
    for (const auto& [options, reason] : cases) {
        const Analysis analysis = analyse(extreme_study(), options);
        EXPECT_THAT(CoverResult(analysis).summary(),
                    AllOf(HasSubstr("The cover is empty"), HasSubstr(reason)));
        const WrittenReport report(analysis);
        EXPECT_TRUE(report.table("cover.tsv").empty());
        EXPECT_THAT(report.text("figures/heatmap.svg"), HasSubstr("The cover is empty"));
        EXPECT_THAT(report.text("report.html"), HasSubstr(reason));
    }
}

TEST(Tables, SayWhenOnlyTheNumberOfHitsKeptATermOut) {
    const auto row =
        WrittenReport(prepare(extreme_study(), {.candidates = {.min_hits = 190}})).table("terms.tsv").at(0);
    EXPECT_EQ(row.at("fate"), "not_significant");
    EXPECT_EQ(row.at("reason"), "fewer than 190 hits where its FDR is low");
}

TEST(Summary, SaysWhenTheSearchWasCutShort) {
    Analysis analysis = analyse(extreme_study());
    analysis.front.cut_short = true;
    EXPECT_THAT(CoverResult(analysis).summary(), HasSubstr("cut short"));
    EXPECT_EQ(nlohmann::json::parse(WrittenReport(analysis).text("result.json"))["cut_short"], true);
}

TEST(Wording, RoundsProbabilitiesAcrossDecades) {
    EXPECT_EQ(probability_text(0), "1");
    EXPECT_EQ(probability_text(std::log(0.05004), 0.05), "0.05004");
    EXPECT_EQ(probability_text(std::log(0.0312)), "0.031");
    EXPECT_EQ(probability_text(std::log(9.97e-8)), "1.0e-7");
    EXPECT_EQ(probability_text(std::log(9.94e-8)), "9.9e-8");
}

TEST(Wording, CallsEntitiesGenesUnlessManyAreGroupsOrShareAGene) {
    const auto noun_with = [](int irregular, const std::vector<std::string>& own_genes) {
        StudySets sets{.hits = {{"up", {"id0"}}}, .merge_entities = false};
        for (int i = 0; i < 100; ++i) {
            sets.observed.push_back({"id" + std::to_string(i), i < irregular ? own_genes : genes(i, 1)});
        }
        return entity_noun(make_study(make_terms({{"A", genes(0, 100)}}), sets));
    };
    EXPECT_EQ(noun_with(2, genes(0, 2)), "gene");
    EXPECT_EQ(noun_with(20, genes(0, 20)), "entity");
    EXPECT_EQ(noun_with(20, genes(0, 1)), "entity");
}

TEST(FileNames, AreSafeAndDistinct) {
    EXPECT_THAT(experiment_file_names({{"../x"}, {"a&b"}, {"A B"}, {"a_b_3"}, {"-rf"}, {"24h.up"}}),
                ElementsAre("_._x", "a_b", "A_B_3", "a_b_3_4", "_rf", "24h.up"));
}

}  // namespace
}  // namespace termcover
