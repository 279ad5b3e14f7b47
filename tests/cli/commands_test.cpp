#include "cli/program.hpp"

namespace termcover::testing {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

TEST_F(Program, RunWritesItsFilesAndPrintsTheCover) {
    const std::string printed = succeed("run config.json");
    for (const char* name : {"front.tsv", "front_terms.tsv", "cover.tsv", "enrichment.tsv", "report.html"}) {
        EXPECT_TRUE(files("results").contains(name)) << name;
    }
    const json optimum = read_json("results/result.json")["optimum"];
    ASSERT_GE(optimum["terms"].size(), 4);
    for (const auto& term : optimum["terms"].items()) {
        EXPECT_THAT(printed, HasSubstr(term.key()));
    }
}

TEST_F(Program, TheBytesDependOnNeitherThreadsNorFolderNorWayOfAsking) {
    succeed("run config.json --out one --threads 1");
    succeed("run --terms terms.gmt --hits hits.tsv --out flags --threads 2");
    succeed("run ../config.json --out ../inside --threads 5", "cd one &&");
    succeed("run --set covers=1 \"$PWD/config.json\" --out absolute");
    scratch.write("resolved.json", read_json("one/result.json")["config"].dump());
    succeed("run resolved.json --out again");
    for (const char* folder : {"flags", "inside", "absolute", "again"}) {
        EXPECT_TRUE(files(folder) == files("one")) << folder;
    }
}

TEST_F(Program, ThreadsFollowTheScheduler) {
    EXPECT_THAT(call("enrich config.json --verbose", "SLURM_CPUS_PER_TASK=1").err, HasSubstr("threads: 1\n"));
}

TEST_F(Program, ScoreAgreesWithTheRun) {
    succeed("run config.json --set quality.w_r=0.5");
    const json optimum = read_json("results/result.json")["optimum"];
    std::string terms;
    for (const auto& term : optimum["terms"].items()) {
        terms += " " + term.key();
    }
    const json scored = json::parse(succeed("score config.json" + terms + " --set quality.w_r=0.5"));
    EXPECT_NEAR(scored["q_sum"], optimum["q_sum"], 1e-9);
    const double whole = json::parse(succeed("score config.json T1"))["q_e"];
    EXPECT_DOUBLE_EQ(json::parse(succeed("score T1=0.25 --terms terms.gmt --hits hits.tsv"))["q_e"],
                     whole / 4);
}

TEST_F(Program, ScoreTakesANameThatLooksLikeAWeight) {
    scratch.write("terms.gmt", read("terms.gmt") + "X\tgrowth in a medium of pH=7\tg1\tg2\tg3\tg4\tg5\tg6\n");
    const auto score = [&](const std::string& term) {
        return succeed("score config.json " + term + " --set candidates.min_size=5");
    };
    EXPECT_EQ(score("'growth in a medium of pH=7'"), score("X"));
    EXPECT_EQ(score("'growth in a medium of pH=7=0.5'"), score("X=0.5"));
}

TEST_F(Program, FlagsSteerTheCover) {
    succeed("run config.json");
    const std::string unwanted = read_json("results/result.json")["optimum"]["terms"].begin().key();
    scratch.write("unwanted.txt", unwanted + "\n");
    succeed("run config.json --max-terms 3 --include T110 --exclude unwanted.txt");
    const json result = read_json("results/result.json");
    EXPECT_EQ(result["optimum"]["terms"].size(), 3);
    EXPECT_TRUE(result["optimum"]["terms"].contains("T110"));
    EXPECT_FALSE(result["optimum"]["terms"].contains(unwanted));
    EXPECT_EQ(result["config"]["exclude"], json::array({unwanted}));
}

TEST_F(Program, NothingEnrichedIsASuccess) {
    succeed("run config.json --set candidates.max_fdr=0");
    EXPECT_TRUE(read_json("results/result.json")["optimum"]["terms"].empty());
}

TEST_F(Program, BadInputGetsExit2AndWritesNothing) {
    expect_refusal("", "Usage");
    expect_refusal("run", "give a config file");
    expect_refusal("run absent.json", "absent.json");
    expect_refusal("run config.json --hits absent.txt", "absent.txt");
    expect_refusal("run config.json --thread 2", "--thread");
    expect_refusal("run config.json --threads 0", "--threads");
    expect_refusal("run config.json --seed -1", "optimiser.seed must be at least 0");
    expect_refusal("run config.json --set optimizer.effort=2", "did you mean \"optimiser.effort\"");
    expect_refusal("run config.json --max-size 5", "at least candidates.min_size");
    expect_refusal("run config.json --out hits.tsv", "cannot be written");
    expect_refusal("score config.json T1=2", "from 0 to 1");
    expect_refusal("score config.json T1 T1=0.5", "twice");
    expect_refusal("score config.json absent", "absent");
    EXPECT_FALSE(exists(scratch.path() / "results"));
}

TEST_F(Program, InitWritesAConfigThatRunsAndReplacesNothing) {
    expect_refusal("init", "config.json");
    succeed("init starter.json");
    succeed("run starter.json");
    succeed("run config.json --out defaults");
    EXPECT_TRUE(files("results") == files("defaults"));

    succeed("init --batch");
    scratch.write("liver.tsv", read("hits.tsv"));
    scratch.write("kidney.tsv", read("hits.tsv"));
    EXPECT_THAT(succeed("batch batch.json --plan"), HasSubstr("Jobs: 6"));
}

TEST_F(Program, TheShippedSchemasAreThoseOfTheParser) {
    const fs::path configs = fs::path(TERMCOVER_SOURCE) / "configs";
    EXPECT_TRUE(succeed("init --schema") == read_whole(configs / "config.schema.json"))
        << "run: build/termcover init --schema > configs/config.schema.json";
    EXPECT_TRUE(succeed("init --batch --schema") == read_whole(configs / "batch.schema.json"))
        << "run: build/termcover init --batch --schema > configs/batch.schema.json";
}

TEST_F(Program, TheStartingPointsHoldOnlyKnownKeys) {
    for (const char* name : {"complexes.json", "detailed.json", "figure.json"}) {
        const std::string config = shell_word((fs::path(TERMCOVER_SOURCE) / "configs" / name).string());
        succeed("enrich " + config + " --terms terms.gmt --hits hits.tsv --set 'observed=[]'");
    }
}

}  // namespace
}  // namespace termcover::testing
