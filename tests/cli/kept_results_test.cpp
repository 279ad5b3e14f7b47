#include "cli/program.hpp"

namespace termcover::testing {
namespace {

const std::string endless = "run config.json --method published --effort 1000000";

TEST_F(Program, TheTestsAloneNeverReplaceARunButARunReplacesThem) {
    succeed("enrich config.json");
    succeed("run config.json");
    const Contents run = files("results");
    expect_refusal("enrich config.json", "As flags: --out results/tests\n");
    EXPECT_TRUE(files("results") == run);
    succeed("enrich config.json --out results/tests");
    succeed("enrich config.json --out results/tests");
    EXPECT_EQ(read("results/cover.tsv"), run.at("cover.tsv"));
}

TEST_F(Program, ARunThatIsCutShortGoesBesideAFinishedOne) {
    succeed(endless + " --time-limit 0.01");
    succeed(endless + " --time-limit 0.02");
    succeed("run config.json");
    const Contents finished = files("results");

    const Outcome timed = call(endless + " --time-limit 0.01");
    EXPECT_EQ(timed.code, 1);
    EXPECT_THAT(timed.err, HasSubstr("results/cut-short"));
    EXPECT_EQ(read_json("results/cut-short/result.json")["cut_short"], true);

    const pid_t child = start(endless + " --verbose");
    await_log(child, "tests: ");
    kill(child, SIGTERM);
    EXPECT_EQ(finish(child).code, 1);
    remove_all(scratch.path() / "results/cut-short");
    EXPECT_TRUE(files("results") == finished);
}

}  // namespace
}  // namespace termcover::testing
