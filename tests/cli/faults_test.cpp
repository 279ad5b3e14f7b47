#include "cli/program.hpp"

namespace termcover::testing {
namespace {

namespace fs = std::filesystem;

TEST_F(Program, ASignalEndsTheSearchWithTheBestSoFar) {
    for (const int number : {SIGINT, SIGTERM}) {
        fs::remove_all(scratch.path() / "results");
        const pid_t child = start("run config.json --method published --effort 1000000 --verbose");
        await_log(child, "tests: ");
        kill(child, number);
        const Outcome outcome = finish(child);
        EXPECT_EQ(outcome.code, 0);
        EXPECT_THAT(outcome.err, HasSubstr("cut short"));
        EXPECT_EQ(read_json("results/result.json")["cut_short"], true);
    }
}

TEST_F(Program, AFailedWriteKeepsTheEarlierResults) {
    succeed("run config.json");
    const Contents earlier = files("results");
    const Outcome outcome = call("run config.json --max-terms 2", "ulimit -f 8 &&");
    EXPECT_EQ(outcome.code, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cannot write results/"));
    EXPECT_TRUE(files("results") == earlier);
    EXPECT_EQ(private_entries(scratch.path() / "results"), 2);
    EXPECT_EQ(call("score config.json T1 >/dev/full").code, 1);
}

TEST_F(Program, ResultsMayLieBesideTheInputsButNeverReplaceThem) {
    const std::string hits = read("hits.tsv");
    succeed("run config.json --out .");
    succeed("run config.json --out . --set report.page=false");
    EXPECT_EQ(read("hits.tsv"), hits);
    EXPECT_FALSE(files(".").contains("report.html"));

    scratch.write("own/terms.tsv", hits);
    expect_refusal("run config.json --hits own/terms.tsv --out own", "own/terms.tsv");
    EXPECT_EQ(files("own"), (Contents{{"terms.tsv", hits}}));

    succeed("run config.json");
    expect_refusal("run config.json --exclude results/cover.tsv", "this input is an earlier result");
}

TEST_F(Program, ASecondSignalEndsTheProcess) {
    // Nothing ever writes to the pipe, so the first signal cannot end the loading.
    const pid_t child = start("run config.json --hits pipe --verbose", "mkfifo pipe &&");
    await_log(child, "threads: ");
    for (siginfo_t ended{}; ended.si_pid == 0; waitid(P_PID, child, &ended, WEXITED | WNOHANG | WNOWAIT)) {
        std::this_thread::sleep_for(std::chrono::milliseconds(150));
        kill(child, SIGTERM);
    }
    EXPECT_EQ(finish(child).code, 128 + SIGTERM);
    EXPECT_FALSE(exists(scratch.path() / "results"));
}

TEST_F(Program, KilledAndRacingRunsNeverLeaveAMix) {
    const std::array<std::string, 2> runs{
        "run config.json --effort 0.05 --max-terms 2",
        "run config.json --effort 0.05 --max-terms 3 --set report.page=false"};
    const auto began = std::chrono::steady_clock::now();
    succeed(runs[0]);
    const auto duration = std::chrono::steady_clock::now() - began;
    const Contents first = files("results");
    succeed(runs[1]);
    const Contents second = files("results");

    std::mt19937 random(1);
    for (int round = 0; round < 40; ++round) {
        const pid_t victim = start(runs[round % 2]);
        const pid_t rival = round % 10 == 9 ? start(runs[0]) : 0;
        std::this_thread::sleep_for(duration * (random() % 120) / 100);
        kill(victim, SIGKILL);
        EXPECT_THAT(finish(victim).code, ::testing::AnyOf(0, 128 + SIGKILL));
        EXPECT_TRUE(rival == 0 || finish(rival).code == 0);
        const Contents left = files("results");
        ASSERT_TRUE(left == first || left == second || !left.contains("result.json")) << round;
    }
    succeed(runs[0]);
    EXPECT_TRUE(files("results") == first);
    EXPECT_EQ(private_entries(scratch.path() / "results"), 2);
}

}  // namespace
}  // namespace termcover::testing
