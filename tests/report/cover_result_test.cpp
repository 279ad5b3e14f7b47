#include "termcover/report/cover_result.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "report/wording.hpp"
#include "report/written_report.hpp"
#include "support/planted_study.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

std::string tsv_of(const Table& table) {
    std::string text;
    write_tsv(table, [&](std::string_view piece) { text += piece; });
    return text;
}

TEST(CoverResult, GivesEachTableTypedAndAsItsFileHasIt) {
    const CoverResult result(analyse(testing::planted_study(1), {.covers = 2}));
    const testing::WrittenReport report(result);
    ASSERT_EQ(result.table_names().size(), 12U);
    for (const std::string& name : result.table_names()) {
        const std::string folder = name == "compare_cluster" ? "exports/"
                                   : name == "dot_plot"      ? "figures/"
                                                             : "";
        EXPECT_EQ(tsv_of(result.table(name)), report.text(folder + name + ".tsv"));
    }
    const Table cover = result.table("cover");
    EXPECT_EQ(cover["term"].type(), ColumnType::text);
    EXPECT_EQ(cover["size"].type(), ColumnType::integer);
    EXPECT_EQ(cover["best_fdr"].type(), ColumnType::number);
    EXPECT_EQ(cover["pays_price"].type(), ColumnType::logical);
    EXPECT_THAT([&] { result.table("covr"); }, ThrowsMessage<InputError>(HasSubstr("it has cover, terms")));
    EXPECT_THAT([&] { result.figure("pie"); }, ThrowsMessage<InputError>(HasSubstr("dot_plot")));
}

TEST(CoverResult, ItsFilesAndBlocksOutliveIt) {
    const auto make = [] { return CoverResult(analyse(testing::planted_study(1))); };
    const TableBlocks blocks = make().table_blocks("enrichment");
    const std::vector<ResultFile> files = make().files();
    EXPECT_EQ(std::ranges::find(files, "enrichment.tsv", &ResultFile::name)->bytes(), tsv_of(blocks.whole()));
}

TEST(CoverResult, ShowsEachSizeAndMarksTheTermsThatDoNotPay) {
    const CoverResult result(analyse(testing::planted_study(2), {.quality = {.epsilon = 15}}));
    const Analysis& analysis = result.analysis();
    const auto rows = testing::parse_tsv(tsv_of(result.table("size_terms")));
    ASSERT_GT(analysis.front.sizes.size(), analysis.optimum().terms.size());
    auto row = rows.begin();
    for (const Cover& cover : analysis.front.sizes) {
        const Table shown = result.with_size(cover.terms.size()).table("cover");
        ASSERT_EQ(shown.row_count(), cover.terms.size());
        for (std::size_t position = 0; position < cover.terms.size(); ++position, ++row) {
            std::vector<WeightedTerm> rest = cover.terms;
            rest.erase(rest.begin() + position);
            const bool pays = analysis.model.evaluate(rest).q_sum > cover.quality.q_sum;
            EXPECT_EQ(row->at("term"), shown["term"].text(position));
            EXPECT_EQ(row->at("pays_price"), pays ? "TRUE" : "FALSE");
            EXPECT_EQ(shown["pays_price"].number(position), pays);
        }
    }
    EXPECT_THAT(result.with_size(analysis.front.sizes.back().terms.size()).summary(),
                HasSubstr("[below the price]"));
    EXPECT_THAT([&] { result.with_size(500); }, ThrowsMessage<InputError>(HasSubstr("only of 1 to ")));
}

TEST(CoverResult, OfAGivenSizeHasThatCoverEverywhere) {
    const CoverResult result(analyse(testing::planted_study(2), {.optimiser = {.size = 2}}));
    const auto json = nlohmann::json::parse(store(result).result_json);
    EXPECT_EQ(result.table("cover").row_count(), 2U);
    EXPECT_EQ(json["optimum"]["terms"].size(), 2U);
    EXPECT_EQ(json["proven"], true);
    EXPECT_THAT(result.summary(), HasSubstr("The best cover of its size has 2 terms"));
    EXPECT_THAT(result.with_size(1).summary(),
                AllOf(HasSubstr("found of its size has 1 term"), Not(HasSubstr("proven"))));
}

TEST(CoverResult, SaysWhetherTheOptimumIsProven) {
    Analysis analysis = analyse(testing::planted_study(2));
    for (const bool proven : {false, true}) {
        analysis.front.proven = proven;
        const CoverResult result(analysis);
        EXPECT_EQ(nlohmann::json::parse(store(result).result_json)["proven"], proven);
        EXPECT_THAT(result.summary(), HasSubstr(proven ? "proven optimal" : "The best cover found"));
        EXPECT_THAT(result.methods(), HasSubstr(proven ? "proven optimal" : "the best cover found"));
    }
}

TEST(CoverResult, MeasuresStabilityByDefaultAndCountsOnlyFinishedResamples) {
    const Analysis analysis = analyse(testing::planted_study(3));
    const CoverResult whole(analysis);
    EXPECT_EQ(whole.findings().stability.resamples, 20U);
    EXPECT_EQ(whole.table("cover")["stability_or_related"].number(0), 1);
    EXPECT_FALSE(whole.cut_short());

    const CoverResult stopped(analysis, {}, "{}", {.should_stop = [] { return true; }});
    EXPECT_TRUE(stopped.cut_short());
    EXPECT_THROW(stopped.table("cover")["stability"], InputError);
    EXPECT_THAT(stopped.warnings().back(), HasSubstr("0 of 20 resamples"));
}

TEST(Wording, SaysHowFirmATermIs) {
    const CoverResult result(analyse(testing::planted_study(3)));
    Findings findings = result.findings();
    const auto words = [&](Recurrence counts) {
        findings.stability.terms[0] = counts;
        return firmness(findings, 0);
    };
    EXPECT_EQ(words({13, 20}), "chosen in 13 of 20 resamples, and it or a related term in all 20");
    EXPECT_EQ(words({20, 20}), "chosen in all 20 resamples");
    EXPECT_EQ(words({0, 4}), "chosen in none of 20 resamples, and it or a related term in 4");
}

TEST(Summary, SaysWhyAnExperimentHasNoSelectedTerm) {
    Study study = testing::planted_study(1);
    study.experiments.push_back({"blank"});
    study.experiments.push_back({"lonely", {EntityIndex(3)}});
    const CoverResult result(analyse(study));
    EXPECT_THAT(result.summary(), AllOf(HasSubstr("blank: it has no hits."),
                                        HasSubstr("lonely: no term is significant among its 1 hit")));
    EXPECT_THAT(CoverResult(analyse(study, {.quality = {.epsilon = 1e6}})).summary(),
                HasSubstr("is too weak to pay the price of a term"));
}

TEST(Methods, GiveTheMethodTheRulesTheReleaseAndOnlyTheReferencesCited) {
    Study study = testing::planted_study(1);
    study.account.release = "Pathways release 7";
    for (ListAccount& list : study.account.lists) {
        list.rule = list.name == "e0" ? "p < 0.01" : "padj < 0.05";
        list.background = "the rows that were tested";
        list.split_by = "logFC_" + list.name;
    }
    EXPECT_THAT(
        CoverResult(analyse(study)).methods(),
        AllOf(HasSubstr("p < 0.01 (for e0); padj < 0.05 (for e1, e2 and e3)"),
              HasSubstr("the sign of logFC_<contrast>."),
              HasSubstr("The background was the rows that were tested."), HasSubstr("Pathways release 7"),
              HasSubstr("evidence method"), HasSubstr("Biometrika"), Not(HasSubstr("PNAS"))));
    EXPECT_THAT(CoverResult(analyse(study, {.quality = {.method = Method::published}})).methods(),
                AllOf(HasSubstr("published method"), Not(HasSubstr("Simes"))));
}

}  // namespace
}  // namespace termcover
