#include "cli/program.hpp"

namespace termcover::testing {
namespace {

namespace fs = std::filesystem;

/// A finished run in "out", whose input files are gone.
class ReportCommand : public Program {
protected:
    ReportCommand() {
        succeed("run config.json --out out --set report.stability=2 report.figure_terms=3");
        for (const char* input : {"config.json", "terms.gmt", "hits.tsv"}) {
            fs::remove(scratch.path() / input);
        }
        before = files("out");
        other = read_json("out/result.json")["optimum_cover"] == 2 ? "1" : "2";
    }

    Contents before;
    std::string other;  ///< A cover that is not the optimum.
};

TEST_F(ReportCommand, RebuildsTheSamePageAndFiguresInAMovedFolder) {
    fs::rename(scratch.path() / "out", scratch.path() / "moved");
    fs::remove(scratch.path() / "moved/report.html");
    fs::remove_all(scratch.path() / "moved/figures");
    succeed("report moved");
    EXPECT_TRUE(files("moved") == before);
}

TEST_F(ReportCommand, PutsAnotherCoverBesideTheRun) {
    succeed("report out --cover " + other);
    EXPECT_THAT(read("out/cover-" + other + "/report.html"), HasSubstr("Cover " + other + " of the front"));
    const std::string table = read("out/cover-" + other + "/cover.tsv");
    EXPECT_EQ(std::ranges::count(table, '\n') - 1,
              read_json("out/result.json")["front"][std::stoi(other) - 1]["terms"].size());
    Contents after = files("out");
    std::erase_if(after, [](const auto& file) { return file.first.starts_with("cover-"); });
    EXPECT_TRUE(after == before);
}

TEST_F(ReportCommand, PutsAnotherSizeBesideTheRun) {
    succeed("report out --size 1");
    EXPECT_EQ(std::ranges::count(read("out/size-1/cover.tsv"), '\n'), 2);
    EXPECT_EQ(read("out/cover.tsv"), before["cover.tsv"]);
    expect_refusal("report out --size 999", "only of 1 to");
    expect_refusal("report out --size 1 --cover 1", "not both");
}

TEST_F(ReportCommand, AppliesTheOptionsOfFigures) {
    const std::string term = read_json("out/result.json")["optimum"]["terms"].begin().key();
    succeed("report out --out paper --figure-terms 99 --width 85 --format pdf --relabel " + term +
            "=Renamed");
    EXPECT_THAT(read("paper/figures/dot_plot.svg"),
                ::testing::AllOf(HasSubstr("Renamed"), HasSubstr("85mm")));
    EXPECT_TRUE(read("paper/figures/dot_plot.pdf").starts_with("%PDF"));
    expect_refusal("report out --hide nowhere", "nowhere");
}

TEST_F(ReportCommand, WritesElsewhereOrBesideACopyWithoutItsRecord) {
    succeed("report out --out paper --figure-terms 2");
    EXPECT_THAT(read("paper/figures/heatmap.svg"), HasSubstr("the strongest 2 of"));
    EXPECT_TRUE(files("out") == before);
    scratch.write("copy/result.json", before["result.json"]);
    scratch.write("copy/study.bin", before["study.bin"]);
    succeed("report copy --cover " + other);
    EXPECT_TRUE(fs::exists(scratch.path() / "copy" / ("cover-" + other) / "report.html"));
}

TEST_F(ReportCommand, RefusesWhatIsNoCoverOrNoRun) {
    expect_refusal("report out --cover 0", "--cover");
    expect_refusal("report out --cover 99999", "--cover");
    expect_refusal("report nowhere", "nowhere/result.json");
    EXPECT_FALSE(fs::exists(scratch.path() / "nowhere"));
    scratch.write("screen.csv", "score,active\n3,1\n2,0\n1,0\n");
    succeed("rank screen.csv --label active --score score:high --out ranked");
    expect_refusal("report ranked", "the results of `rank`");
    EXPECT_TRUE(files("out") == before);
}

}  // namespace
}  // namespace termcover::testing
