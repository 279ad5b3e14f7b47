#include "termcover/report/ranking_report.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

#include "config/rank_fields.hpp"
#include "load/config.hpp"
#include "support/folder_contents.hpp"
#include "termcover/core/error.hpp"
#include "termcover/report/output_folder.hpp"

namespace termcover {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;
using Files = testing::Contents;

/// Every result file by its name, and the summary as "summary".
Files report_on(std::string_view table, std::string_view config_text) {
    const testing::Scratch scratch;
    scratch.write("t.csv", table);
    RankConfig config;
    read_config(fields_of(config), scratch.write("config.json", config_text));
    const RankingResults results =
        evaluate_rankings(config.files.scores, load_rankings(config.files).datasets, config.options);
    OutputFolder folder(scratch.path() / "out");
    write_ranking_report(results, {}, config.report, folder);
    folder.publish();
    Files files = testing::contents_of(folder.path());
    files["summary"] = RankingResult(results).summary();
    return files;
}

TEST(RankingReport, StatesValuesBoundsAndConventions) {
    const Files files = report_on("id,s,y\na,1,1\na,9,1\nb,2,1\nc,2,0\nd,,0\n",
                                  R"({"tables": "t.csv", "id": "id", "label": "y", "scores": "s:low",
                                      "percents": 50, "tiers": 75})");
    const std::string conventions = "\tlow\tup\tmean\tbest\tlast\n";
    EXPECT_THAT(files.at("metrics.tsv"), HasSubstr("t\ts\tef@50\t1.5\t1\t2\tNA\tNA\t2\t" + conventions));
    EXPECT_THAT(files.at("tiers.tsv"), HasSubstr("t\ts\t75\t1\t1\t1\t2\t4\t1\t0.5\t2\t"));
    EXPECT_THAT(files.at("positives.tsv"), HasSubstr("t\t2\tb\t\ts\t2\t2.5\t2\t3\t4\t62.5" + conventions));
    EXPECT_THAT(files.at("curves.tsv"), HasSubstr("t\ts\t1\t1\t1\t0.25\t0.5\t1\t0" + conventions));
    EXPECT_THAT(files.at("scores.tsv"), HasSubstr("t\ts\t5\t4\t2\t1\t0\t2\t1.5\t1.25\t1.5\t1.75\t2\t"));
    for (const char* name : {"report.html", "figures/pr.svg", "figures/roc.svg", "figures/accumulation.svg",
                             "figures/ratios.svg", "summary"}) {
        EXPECT_THAT(files.at(name), HasSubstr("Low is better for s.")) << name;
    }
}

TEST(RankingReport, SaysWhichFunctionsBeatTheSingleScores) {
    // Only the positive is good in both scores.
    const Files files = report_on("a,b,y\n3,3,1\n4,-4,0\n-4,4,0\n0,0,0\n0,0,0\n",
                                  R"({"tables": "t.csv", "label": "y", "scores": ["a:high", "b:high"],
                                      "tiers": 90})");
    EXPECT_THAT(
        files.at("report.html"),
        HasSubstr("baseline (l0.5) are: l1, l2, min. Those that equal or beat every single score are: "
                  "l0.5, l1, l2, max, min."));
    EXPECT_THAT(files.at("comparisons.tsv"), HasSubstr("90\tcombined:l1\ta\t5\t0\tbeats\tfisher\t1\t"));
    EXPECT_THAT(files.at("p_matrix.tsv"), HasSubstr("90\tb\tp_value\t1\tNA\t1\t"));
    EXPECT_THAT(files.at("tiers.tsv"), HasSubstr("the tier is empty"));
}

TEST(RankingReport, ShuffledRowsChangeNoByte) {
    std::mt19937 random(4);
    std::vector<std::string> rows;
    for (int row = 0; row < 600; ++row) {
        const int item = row / 2;
        std::string text = std::to_string(item % 11 == 0);
        for (const std::size_t cell :
             std::vector<std::size_t>{item + 0U, item % 3U, item % 7U, random() % 20}) {
            text += "," + std::to_string(cell);
        }
        rows.push_back(text + (row % 17 == 0 ? ",NA\n" : "," + std::to_string(random() % 999 / 7.0) + "\n"));
    }
    const auto report = [&](const std::string& more_keys) {
        std::shuffle(rows.begin(), rows.end(), random);
        std::string table = "y,id,set,q,a,b\n";
        for (const std::string& row : rows) {
            table += row;
        }
        return report_on(table, R"({"tables": "t.csv", "label": "y", "scores": ["a:high", "b:low"],
                                    "dataset": "set", "query": "q", "bootstrap": 20)" +
                                    more_keys + "}");
    };
    for (const std::string keys :
         {"", R"(, "id": "id", "aggregate": "mean", "cluster": "q", "no_score": "drop")"}) {
        const Files first = report(keys);
        EXPECT_TRUE(first == report(keys)) << keys;
        EXPECT_THAT(first.at("differences.tsv"), HasSubstr("(mean)\tb\ta\troc_auc\t"));
    }
}

TEST(RankingReport, NamesStayText) {
    const Files files =
        report_on("id,set,<i>s,y\n=SUM(1),../<i>x,2,1\n</script><i>,../<i>x,1,1\nc,../<i>x,0,0\n",
                  R"({"tables": "t.csv", "id": "id", "dataset": "set", "label": "y",
                                      "scores": "<i>s:high"})");
    for (const char* name : {"report.html", "figures/pr.svg", "figures/ratios.svg"}) {
        EXPECT_THAT(files.at(name), AllOf(Not(HasSubstr("<i>")), HasSubstr("&lt;i&gt;s"))) << name;
    }
    EXPECT_THAT(files.at("positives.tsv"), HasSubstr("\t'=SUM(1)\t"));
}

TEST(RankingReport, GivesTheReasonWhereNothingIsDefined) {
    const Files files = report_on("a,b,y\n1,,0\n2,,0\n", R"({"tables": "t.csv", "label": "y", "bootstrap": 5,
                                  "scores": ["a:high", "b:high"], "no_score": "drop"})");
    EXPECT_THAT(files.at("metrics.tsv"), HasSubstr("\troc_auc\tNA\tNA\tNA\tNA\tNA\tNA\tno positives\t"));
    EXPECT_THAT(files.at("summary"), HasSubstr("no positives"));
    EXPECT_THAT(files.at("figures/rank_percentiles.svg"), Not(HasSubstr("nan")));
}

TEST(RankConfig, AScoreNeedsItsDirection) {
    RankConfig config;
    const Fields fields = fields_of(config);
    EXPECT_THROW(set_from_flag(fields, "scores", {"vina"}), InputError);
    EXPECT_THROW(set_from_flag(fields, "scores", {":low"}), InputError);
    set_from_flag(fields, "scores", {"dock:score:LOW", "z:high:standardised"});
    set_from_assignment(fields, "tiers=[]");
    EXPECT_EQ(config.files.scores[0].name, "dock:score");
    EXPECT_THAT(resolved_config(fields, {}),
                AllOf(HasSubstr(R"(["dock:score:low","z:high:standardised"])"), HasSubstr(R"("tiers":[])")));
}

}  // namespace
}  // namespace termcover
