#include "termcover/ranking/load.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "support/scratch.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsNan;

class LoadRankings : public ::testing::Test {
protected:
    RankingInput load(std::string_view table) {
        files.tables = {scratch.write("t.csv", table)};
        return load_rankings(files);
    }

    std::string refusal(std::string_view table) {
        try {
            load(table);
        } catch (const InputError& error) {
            return error.what();
        }
        return "no error";
    }

    void validate_by(std::string_view list, const std::vector<std::string>& id) {
        files.label.clear();
        files.id = id;
        files.validated = scratch.write("validated.txt", list);
    }

    testing::Scratch scratch;
    RankingFiles files{.scores = {{"s", Direction::high}}, .label = "y"};
};

TEST_F(LoadRankings, ReadsTheUsualLabelsAndMissingScores) {
    const Dataset dataset = load("s,y\n1.5,1\nNA,0\n,TRUE\n-2,false\n3,1.0\n4,No\n").datasets.at(0);
    EXPECT_EQ(dataset.name, "t");
    EXPECT_THAT(dataset.labels, ElementsAre(1, 0, 1, 0, 1, 0));
    EXPECT_THAT(dataset.scores[0], ElementsAre(1.5, IsNan(), IsNan(), -2, 3, 4));
}

TEST_F(LoadRankings, ReadsASpreadsheetsExport) {
    const Dataset dataset = load("Docking run 3\r\n\r\nS;Y\r\n-7,5;1\r\n;\r\n-6,25;0\r\n").datasets.at(0);
    EXPECT_THAT(dataset.scores[0], ElementsAre(-7.5, -6.25));
}

TEST_F(LoadRankings, PassesOnWhatTheReaderSkipped) {
    EXPECT_THAT(load("s,y\n1,1\n# rerun\n2,0\n").notes,
                ElementsAre(::testing::StartsWith("t.csv: skipped 1 line")));
}

TEST_F(LoadRankings, NamesTheLineOfABadCell) {
    EXPECT_THAT(refusal("s,y\n1,1\nfailed,0\n"), HasSubstr("t.csv:3: \"failed\""));
    EXPECT_THAT(refusal("s,y\n1,1\n2,\n"), HasSubstr("t.csv:3:"));
    EXPECT_THAT(refusal("s,y\n1,active\n"), HasSubstr(R"(set "positive")"));
    EXPECT_THAT(refusal("s,y\n"), HasSubstr("no rows"));
    files.id = {"id"};
    EXPECT_THAT(refusal("id,s,y\na,1,1\nNA,2,0\n"), HasSubstr("t.csv:3: column \"id\""));
}

TEST_F(LoadRankings, KeepsTheOrderOfScoresThatNoDoubleHolds) {
    // Each row is better than the next, and all are positives, so that each gets a rank.
    const RankingInput input = load(
        "s,y\nInf,1\n1e308,1\n1e-300,1\n1e-310,1\n2e-350,1\n1e-350,1\n1e-400,1\n0.000000,1\n"
        "-1e-400,1\n-1e-350,1\n-1e308,1\n-inf,1\nNA,1\n");
    const ScoreResult score = evaluate_rankings(files.scores, input.datasets).datasets[0].scores[0];
    for (std::size_t row = 0; row < 13; ++row) {
        EXPECT_EQ(score.ranks.at(row).rank(), row + 1);
    }
    EXPECT_TRUE(std::is_sorted(input.datasets[0].scores[0].rbegin() + 1, input.datasets[0].scores[0].rend()));
    EXPECT_EQ(score.ranks[0].score, INFINITY);
    EXPECT_EQ(score.ranks[6].score, 0);
    EXPECT_EQ(score.ranks[11].score, -INFINITY);
}

TEST_F(LoadRankings, ReadsATableInMemoryAsItsFile) {
    MemorySources memory;
    memory.add("run.1", {{Column::of_numbers("id", {100000, 100000, 7}),
                          Column::of_numbers("s", {0.1, NAN, -INFINITY}),
                          Column::of_numbers("y", {1, 1, 0}, ColumnType::logical)}});
    files.id = {"id"};
    files.tables = {"run.1"};
    const Dataset dataset = read_rankings(files, memory).datasets.at(0);
    EXPECT_EQ(dataset.name, "run.1");
    EXPECT_THAT(dataset.labels, ElementsAre(1, 1, 0));
    EXPECT_THAT(dataset.scores[0], ElementsAre(0.1, IsNan(), -INFINITY));
    EXPECT_EQ(std::string(dataset.ids[0].begin(), dataset.ids[0].end()), "100000");
}

TEST_F(LoadRankings, TakesANamedPositiveLabel) {
    files.positive = "active";
    EXPECT_THAT(load("s,y\n1,Active\n2,inactive\n3,decoy\n").datasets[0].labels, ElementsAre(1, 0, 0));
    EXPECT_THAT(load("s,y\n1,active\n2,\n").datasets[0].labels, ElementsAre(1, 0));
    EXPECT_THAT(refusal("s,y\n1,active\n2,NA\n3,decoy\n"), HasSubstr("t.csv:3:"));
    EXPECT_THAT(refusal("s,y\n1,ligand\n2,decoy\n"), HasSubstr("\"ligand\""));
}

TEST_F(LoadRankings, SplitsDataSetsByColumnsOrTables) {
    files.dataset = {"a", "b"};
    const RankingInput split = load("a,b,s,y\nx/y,z,1,1\nx,y/z,2,0\nx/y,z,3,0\n");
    ASSERT_EQ(split.datasets.size(), 2);
    EXPECT_THAT(split.datasets[1].scores[0], ElementsAre(1, 3));

    files.dataset.clear();
    files.tables = {scratch.write("p/t.csv", "s,y\n1,1\n"), scratch.write("q/t.csv", "y\ts\n0\t2\n")};
    EXPECT_EQ(load_rankings(files).datasets.size(), 2);
    files.join = true;
    EXPECT_THAT(load_rankings(files).datasets.at(0).scores[0], ElementsAre(1, 2));
    files.tables[1] = files.tables[0];
    EXPECT_THROW(load_rankings(files), InputError);
}

TEST_F(LoadRankings, TakesAListOfValidatedIds) {
    const std::string table = "id,s\nm1,1\nm2,2\nm3,3\n";
    for (const std::string list :
         {"m1\nm3\nm9\nm1\n", "ID\r\nm9\r\nm3\r\nm1", "note,id\na,m1\nb,m3\nc,m9\n"}) {
        validate_by(list, {"id"});
        const RankingInput input = load(table);
        EXPECT_THAT(input.datasets[0].labels, ElementsAre(1, 0, 1)) << list;
        EXPECT_THAT(input.unmatched, ElementsAre("m9"));
    }
    validate_by("m1\nM2\n", {"id"});
    EXPECT_THAT(refusal(table), HasSubstr("validated.txt:2: \"M2\" is in no table, but \"m2\" is"));
    validate_by("x\n", {"id"});
    EXPECT_THAT(refusal(table), HasSubstr("none of its ids"));
    validate_by("id\n", {"id"});
    EXPECT_THAT(refusal(table), HasSubstr("lists no ids"));
}

TEST_F(LoadRankings, TakesValidatedPairsForAllOrOneDataSet) {
    const std::string table = "set,gcf,ms,s\nu,g1,m1,1\nu,g1,m2,2\nv,g1,m1,3\nv,g1,m2,4\n";
    files.dataset = {"set"};
    validate_by("g1\tm2\n", {"gcf", "ms"});
    EXPECT_THAT(load(table).datasets[0].labels, ElementsAre(0, 1));
    validate_by("ms,gcf,set\nm2,g1,v\n", {"gcf", "ms"});
    const RankingInput input = load(table);
    EXPECT_THAT(input.datasets[0].labels, ElementsAre(0, 0));
    EXPECT_THAT(input.datasets[1].labels, ElementsAre(0, 1));
}

TEST_F(LoadRankings, PosesAreMergedAcrossBlocksButNotAcrossDataSets) {
    files.id = {"id"};
    files.dataset = {"set"};
    // Each id has four poses in a, then three in b, and the table has every id twice over.
    std::string table = "id,set,s,y\n";
    for (int row = 0; row < 140000; ++row) {
        const int item = row / 7 % 10000;
        table += "item" + std::to_string(item) + (row % 7 < 4 ? ",a," : ",b,") + std::to_string(row) +
                 (item == 5 ? ",1\n" : ",0\n");
    }
    const RankingResults results = evaluate_rankings(files.scores, load(table).datasets);
    for (const DatasetResult& dataset : results.datasets) {
        EXPECT_EQ(dataset.scores[0].items, 10000);
        EXPECT_EQ(dataset.scores[0].ranks.at(0).score, dataset.name == "a" ? 70038 : 70041);
        EXPECT_EQ(std::string(dataset.positive_ids[0].begin(), dataset.positive_ids[0].end()), "item5");
    }
}

TEST_F(LoadRankings, KeepsColumnsAlignedAcrossBlocks) {
    files.id = {"id"};
    files.dataset = {"set"};
    files.query = "q";
    std::string table = "id,set,q,s,y\n";
    for (int row = 0; row < 100000; ++row) {
        table += "item" + std::to_string(row) + (row % 3 == 0 ? ",a,q" : ",b,q") + std::to_string(row % 7) +
                 "," + std::to_string(row) + "," + std::to_string(row % 2) + "\n";
    }
    const Dataset a = load(table).datasets.at(0);
    ASSERT_EQ(a.labels.size(), 33334);
    for (std::size_t row = 0; row < a.labels.size(); ++row) {
        ASSERT_EQ(a.scores[0][row], 3 * row);
        ASSERT_EQ(a.labels[row], row % 2);
        ASSERT_EQ(std::string(a.ids[row].begin(), a.ids[row].end()), "item" + std::to_string(3 * row));
        ASSERT_EQ(a.query_names[a.queries[row]], "q" + std::to_string(3 * row % 7));
    }
}

}  // namespace
}  // namespace termcover
