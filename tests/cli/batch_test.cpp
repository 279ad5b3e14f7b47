#include <absl/strings/str_split.h>

#include "cli/program.hpp"

namespace termcover::testing {
namespace {

using Row = std::map<std::string, std::string>;

class Batch : public Program {
protected:
    Batch() {
        scratch.write("other.tsv", read("hits.tsv") + "e9\tg500\n");
        write_batch(R"("runs": {"a": {}, "../b $x": {"hits": "other.tsv"}}, "axes": {"max_terms": [1, 3]})");
    }

    void write_batch(const std::string& keys) const {
        scratch.write("batch.json", R"({"base": "config.json", "out": "out", )" + keys + "}");
    }

    std::vector<Row> table(const std::string& name) const {
        const std::vector<std::string> lines = absl::StrSplit(read(name), '\n', absl::SkipEmpty());
        const std::vector<std::string> header = absl::StrSplit(lines.at(0), '\t');
        std::vector<Row> rows(lines.size() - 1);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::vector<std::string> cells = absl::StrSplit(lines[row + 1], '\t');
            for (std::size_t column = 0; column < cells.size(); ++column) {
                rows[row][header.at(column)] = cells[column];
            }
            EXPECT_EQ(rows[row].size(), header.size());
        }
        return rows;
    }

    std::string statuses() const {
        std::string joined;
        for (const Row& row : table("out/summary.tsv")) {
            joined += row.at("status") + ";";
        }
        return joined;
    }
};

TEST_F(Batch, AJobEqualsARunAndTheTablesHoldEveryJob) {
    succeed("batch batch.json");
    succeed("run config.json --max-terms 3 --set report.job=a+max_terms=3");
    Contents job = files("out/jobs/a+max_terms=3");
    job.erase("job.json");
    job.erase("job.bin");
    EXPECT_TRUE(job == files("results"));

    const Row summary = table("out/summary.tsv").at(1);
    EXPECT_EQ(summary.at("axis.max_terms"), "3");
    EXPECT_EQ(std::stod(summary.at("q_sum")), read_json("results/result.json")["optimum"]["q_sum"]);
    const std::vector<Row> covers = table("out/covers.tsv");
    ASSERT_EQ(covers.size(), 1 + 3 + 1 + 3);
    EXPECT_EQ(covers.back().at("run"), "../b $x");

    std::size_t selections = 0;
    for (const Row& row : table("out/sensitivity.tsv")) {
        const auto rows_with = [&](const std::string& limit) {
            return std::to_string(std::ranges::count_if(covers, [&](const Row& cover) {
                return cover.at("run") == row.at("run") && cover.at("term") == row.at("term") &&
                       cover.at("axis.max_terms") == limit;
            }));
        };
        EXPECT_EQ(row.at("max_terms=1"), rows_with("1"));
        EXPECT_EQ(row.at("max_terms=3"), rows_with("3"));
        selections += std::stoul(row.at("selected"));
    }
    EXPECT_EQ(selections, covers.size());
}

TEST_F(Batch, ShardsThatOverlapGiveTheBytesOfOneRun) {
    succeed("batch batch.json --out whole --threads 1");
    std::vector<pid_t> children;
    for (const char* shard : {"1/3", "1/3", "2/3", "3/3", "2/2", "9/9"}) {
        children.push_back(start(std::string("batch batch.json --shard ") + shard));
    }
    for (const pid_t child : children) {
        EXPECT_EQ(finish(child).code, 0);
    }
    succeed("batch ../batch.json --merge", "cd whole &&");
    EXPECT_TRUE(files("out") == files("whole"));
}

TEST_F(Batch, ASecondCallRedoesOnlyWhatChanged) {
    succeed("batch batch.json");
    const auto kept = scratch.path() / "out/jobs/a+max_terms=1/result.json";
    const auto written = last_write_time(kept);
    EXPECT_THAT(succeed("batch batch.json --plan"), HasSubstr("4 are finished"));

    scratch.write("other.tsv", read("hits.tsv"));
    remove(scratch.path() / "out/jobs/a+max_terms=3/cover.tsv");
    EXPECT_EQ(call("batch batch.json --merge").code, 1);
    EXPECT_EQ(statuses(), "finished;outdated;outdated;outdated;");
    succeed("batch batch.json");
    EXPECT_EQ(last_write_time(kept), written);

    scratch.write("config.json", R"({"terms": "terms.gmt", "hits": "hits.tsv", "quality": {"w_r": 2}})");
    EXPECT_THAT(succeed("batch batch.json --plan"), HasSubstr("0 are finished"));
}

TEST_F(Batch, AJobThatWasCutShortIsNotFinished) {
    write_batch(
        R"("runs": {"a": {"quality.method": "published", "optimiser": {"effort": 1e6, "time_limit": 0.01}}})");
    EXPECT_EQ(call("batch batch.json").code, 1);
    EXPECT_EQ(statuses(), "cut short;");
    EXPECT_THAT(succeed("batch batch.json --plan"), HasSubstr("0 are finished"));
}

TEST_F(Batch, AJobThatIsCutShortKeepsItsFinishedResult) {
    write_batch(R"("runs": {"a": {}})");
    succeed("batch batch.json");
    const Contents finished = files("out/jobs/a");
    write_batch(
        R"("runs": {"a": {"quality.method": "published", "optimiser": {"effort": 1e6, "time_limit": 0.01}}})");
    EXPECT_EQ(call("batch batch.json").code, 1);
    EXPECT_EQ(statuses(), "cut short;");
    EXPECT_THAT(read("out/index.html"), HasSubstr("jobs/a~cut-short/report.html"));
    EXPECT_TRUE(files("out/jobs/a") == finished);
}

TEST_F(Batch, AJobWithADamagedFileIsRedoneAndTheFileIsKept) {
    succeed("batch batch.json");
    const Contents whole = files("out/jobs");
    std::string copy;
    for (const std::string name :
         {"cover.tsv", "result.json", "job.json", "job.bin", ".termcover/manifest"}) {
        scratch.write("out/jobs/a+max_terms=1/" + name, "changed");
        EXPECT_THAT(succeed("batch batch.json"), HasSubstr("3 are finished")) << name;
        EXPECT_TRUE(files("out/jobs") == whole) << name;
        EXPECT_EQ(read(fmt::format("out/set-aside/a+max_terms=1{}/{}", copy, name)), "changed");
        copy = copy.empty() ? "~2" : fmt::format("~{}", std::stoi(copy.substr(1)) + 1);
    }
}

TEST_F(Batch, ThePageIsNeverStale) {
    succeed("batch batch.json");
    const Contents whole = files("out");
    EXPECT_THAT(read("out/index.html"), HasSubstr("4 of 4 jobs are finished."));
    EXPECT_THAT(read("out/jobs/a+max_terms=1/report.html"), HasSubstr("../../index.html"));

    const std::string terms = read("terms.gmt");
    remove(scratch.path() / "terms.gmt");
    expect_refusal("batch batch.json", "4 of the jobs cannot run");
    EXPECT_THAT(read("out/index.html"), HasSubstr("0 of 4 jobs are finished; 4 failed."));
    scratch.write("terms.gmt", terms + "T999\tnew\tg1\n");
    succeed("batch batch.json --slurm");
    EXPECT_THAT(read("out/index.html"), HasSubstr("0 of 4 jobs are finished; 4 outdated."));

    scratch.write("terms.gmt", terms);
    succeed("batch batch.json");
    EXPECT_EQ(read("out/index.html"), whole.at("index.html"));
}

TEST_F(Batch, ATermIsCountedOutOfThePlannedJobs) {
    write_batch(R"("runs": {"a": {"include": "T3"}}, "axes": {"quality.w_r": [1, -1], "optimiser":
        {"whole": {}, "short": {"effort": 1e6, "time_limit": 1e-6}}})");
    EXPECT_EQ(call("batch batch.json").code, 2);
    const std::vector<Row> rows = table("out/sensitivity.tsv");
    const Row& row = *std::ranges::find(rows, "T3", [](const Row& one) { return one.at("term"); });
    EXPECT_EQ(row.at("selected") + row.at("jobs") + row.at("planned") + row.at("cut_short"), "2241");
    EXPECT_EQ(row.at("quality.w_r=-1"), "NA");
    for (const char* cell :
         {">2 of 4, 1 cut short, 2 with no result<", ">2 of 2, 1 cut short<", ">0 of 2, 2 with no result<"}) {
        EXPECT_THAT(read("out/index.html"), HasSubstr(cell));
    }
}

TEST_F(Batch, BadJobsAreListedAndStopNoOther) {
    write_batch(
        R"("runs": {"key": {"qualty": {}}, "file": {"hits": "absent.tsv"}, "id": {"include": "<i>"}, "good": {}})");
    expect_refusal("batch batch.json --plan", "3 of the jobs cannot run");
    EXPECT_FALSE(exists(scratch.path() / "out"));
    expect_refusal("batch batch.json", "absent.tsv");
    EXPECT_EQ(statuses(), "failed;failed;failed;finished;");
    EXPECT_THAT(read("out/index.html"), HasSubstr("&lt;i&gt;"));

    for (const char* step : {"--shard 1/2", "--shard 2/2", "--merge"}) {
        EXPECT_NE(call(std::string("batch batch.json --out shards ") + step).code, 0);
    }
    EXPECT_TRUE(files("shards") == files("out"));
}

TEST_F(Batch, AFaultInTheBatchFileStopsAll) {
    expect_refusal("batch batch.json --shard 0/2", "from 1 to N");
    expect_refusal("batch batch.json --merge --plan", "only one");
    for (const auto& [keys, message] :
         Row{{R"("axes": {"quality.wr": [1]})", "did you mean \"quality.w_r\""},
             {R"("axes": {"covers": [1, 1]})", "twice"},
             {R"("axes": {"covers": []})", "one or more values"},
             {R"("axes": {"covers": [1]}, "runs": {"a": {"covers": 2}})", "by an axis"},
             {R"("slurm": {"partition": "a\nb"})", "one word"}}) {
        write_batch(keys);
        expect_refusal("batch batch.json", message);
    }
    EXPECT_FALSE(exists(scratch.path() / "out"));
}

TEST_F(Batch, TheSlurmScriptsPackTheJobsAndKeepPathsAsText) {
    write_batch(
        R"("axes": {"max_terms": [1, 2, 3]}, "slurm": {"max_tasks": 2, "max_running": 1, "partition": "short"})");
    const std::string out = "it's \"$HOME\" `id`";
    succeed("batch batch.json --slurm --out " + shell_word(out));
    EXPECT_THAT(read(out + "/slurm/array.sh"), HasSubstr("#SBATCH --array=0-1%1\n"));
    EXPECT_THAT(read(out + "/slurm/array.sh"), HasSubstr("#SBATCH --partition=short\n"));
    succeed("--version", fmt::format("(cd {}/slurm && SLURM_ARRAY_TASK_ID=0 sh array.sh && "
                                     "SLURM_ARRAY_TASK_ID=1 sh array.sh && sh merge.sh) &&",
                                     shell_word(out)));
    EXPECT_EQ(table(out + "/summary.tsv").size(), 3);
}

}  // namespace
}  // namespace termcover::testing
