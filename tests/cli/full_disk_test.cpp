#include "cli/program.hpp"

namespace termcover::testing {
namespace {

class FullDisk : public Program {
protected:
    /// No file may grow past 4 KiB while `second` runs over the results of `first`.
    void expect_kept(const std::string& first, const std::string& second, const std::string& folder) const {
        succeed(first);
        scratch.write(folder + "/notes.txt", "mine");
        const Contents earlier = files(folder);
        const Outcome outcome = call(second, "ulimit -f 8 &&");
        EXPECT_EQ(outcome.code, 1);
        EXPECT_THAT(outcome.err, HasSubstr("cannot write"));
        EXPECT_TRUE(files(folder) == earlier);
    }
};

TEST_F(FullDisk, AReportKeepsTheRun) {
    expect_kept("run config.json", "report results --width 90", "results");
}

TEST_F(FullDisk, ARankingKeepsTheEarlierOne) {
    scratch.write("t.csv", "s,y\n1,1\n0,0\n");
    expect_kept("rank t.csv --label y --score s:high", "rank t.csv --label y --score s:low", "rank-results");
}

TEST_F(FullDisk, ABatchKeepsTheEarlierResultOfEachJob) {
    scratch.write("one.json", R"({"base": "config.json"})");
    scratch.write("two.json", R"({"base": "config.json", "runs": {"base": {"max_terms": 2}}})");
    expect_kept("batch one.json", "batch two.json", "batch-results/jobs/base");
}

}  // namespace
}  // namespace termcover::testing
