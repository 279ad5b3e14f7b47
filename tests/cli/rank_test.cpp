#include "cli/program.hpp"

namespace termcover::testing {
namespace {

class Rank : public Program {};

std::string example(const std::string& name) {
    return shell_word(TERMCOVER_SOURCE "/examples/ranking/" + name);
}

TEST_F(Rank, RunsFromFlagsAndAgainFromItsRecordedConfig) {
    scratch.write("poses.csv",
                  "ligand,vina,class\na,-9,active\na,-3,active\nb,-8,decoy\nc,-7,active\nd,,decoy\n");
    EXPECT_THAT(
        succeed("rank poses.csv --id ligand --label class --positive active --score vina:low --out one"),
        HasSubstr("Rows: 5. Items: 4. Positives: 2."));
    const nlohmann::json result = read_json("one/result.json");
    EXPECT_EQ(result["datasets"][0]["scores"][0]["metrics"]["roc_auc"], 0.75);

    scratch.write("again.json", result["config"].dump());
    succeed("rank again.json --out two");
    EXPECT_TRUE(files("one") == files("two"));
}

TEST_F(Rank, TheExamplesGiveTheSameBytesOnOneAndTwoThreads) {
    for (const std::string name : {"screen", "links"}) {
        succeed("rank " + example(name + ".json") + " --threads 1 --out one");
        succeed("rank " + example(name + ".json") + " --threads 2 --out two");
        EXPECT_TRUE(files("one") == files("two")) << name;
        EXPECT_EQ(files("one").contains("differences.tsv"), name == "screen");
    }
}

TEST_F(Rank, FiguresTakeAWidthAndOtherFormats) {
    succeed("rank " + example("links.json") + " --width 85 --font-size 7 --format pdf png --dpi 100");
    for (const std::string name : {"roc_1", "ratios", "rank_percentiles"}) {
        EXPECT_THAT(read("rank-results/figures/" + name + ".svg"), HasSubstr(R"(width="85mm")"));
        EXPECT_TRUE(read("rank-results/figures/" + name + ".pdf").starts_with("%PDF"));
        EXPECT_TRUE(read("rank-results/figures/" + name + ".png").starts_with("\x89PNG"));
    }
    expect_refusal("rank " + example("links.json") + " --width 1", "width");
}

TEST_F(Rank, ItsAdviceMendsTheRun) {
    scratch.write("t.csv", "id,s,y\na,2,active\nb,-inf,decoy\n");
    scratch.write("known.txt", "a\n");
    const auto follow = [&](const std::string& command, const std::string& flag, const std::string& value) {
        expect_refusal(command, "As flags: " + flag);
        EXPECT_THAT(succeed(command + " " + flag + " " + value), HasSubstr("Positives: 1."));
    };
    follow("rank t.csv --score s:high --label y", "--positive", "active");
    follow("rank t.csv --score s:high --validated known.txt", "--id", "id");
    follow("rank t.csv --label y --positive active", "--score", "s:high");
}

TEST_F(Rank, RefusesBadInputAndKeepsEarlierResults) {
    scratch.write("good.csv", "s,y\n1,1\n0,0\n");
    scratch.write("bad.csv", "s,y\n1,1\nfailed,0\n");
    succeed("rank good.csv --label y --score s:high");
    const Contents earlier = files("rank-results");
    expect_refusal("rank good.csv --label y --score s", "COLUMN:high or COLUMN:low");
    expect_refusal("rank good.csv --score s:high", "--label");
    expect_refusal("rank bad.csv --label y --score s:high", "bad.csv:3");
    EXPECT_TRUE(files("rank-results") == earlier);
}

}  // namespace
}  // namespace termcover::testing
