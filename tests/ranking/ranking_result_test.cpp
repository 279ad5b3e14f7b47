#include "termcover/ranking/ranking_result.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "support/input_checks.hpp"
#include "support/scratch.hpp"
#include "termcover/ranking/ranking.hpp"
#include "termcover/storage/ranking_storage.hpp"

namespace termcover {
namespace {

using ::testing::HasSubstr;
using testing::mentions;
using testing::refusal;
using ::testing::StartsWith;

const std::vector<ScoreColumn> columns{{"cnn", Direction::high}, {"vina", Direction::low}};

/// 200 items, of which 40 are positives. Of its first 20, cnn has `found` right, and vina all.
Dataset screen(std::size_t found, const std::string& name = "d") {
    Dataset dataset{name, {}, {{}, {}}};
    for (std::size_t item = 0; item < 200; ++item) {
        dataset.labels.push_back(item < 40);
        dataset.scores[0].push_back(item < found ? 1000 - item : item);
        dataset.scores[1].push_back(item);
    }
    return dataset;
}

std::string one_line(std::string text) {
    std::ranges::replace(text, '\n', ' ');
    return text;
}

TEST(RankingResult, OpensWithTheLeaderAndWhetherItIsNoise) {
    const auto answer = [](std::size_t found, std::size_t bootstrap) {
        return one_line(RankingResult(evaluate_rankings(columns, {screen(found)},
                                                        {.percents = {10}, .bootstrap = bootstrap}))
                            .summary());
    };
    EXPECT_THAT(answer(19, 0), StartsWith("At 10%, vina leads cnn (5 against 4.75). Noise was not assessed"));
    EXPECT_THAT(answer(19, 200),
                StartsWith("At 10%, vina leads cnn (5 against 4.75), which is within noise"));
    EXPECT_THAT(answer(4, 200), StartsWith("At 10%, vina leads cnn (5 against 1), which is beyond noise"));
    EXPECT_THAT(answer(20, 0), StartsWith("At 10%, cnn and vina are level (5)."));
}

TEST(RankingResult, NamesAnotherLeaderOverTheWholeRanking) {
    // cnn has the first item right and the other positives last. vina has one negative first.
    Dataset dataset = screen(1);
    dataset.scores[1][199] = -1;
    const RankingResult result(evaluate_rankings(columns, {dataset}, {.percents = {0.5}}));
    EXPECT_THAT(one_line(result.summary()),
                mentions("cnn leads vina (5 against 0)",
                         "vina is ahead of cnn, with a ROC AUC of 0.994 against 0.025"));
}

TEST(RankingResult, CurvesThatCoincideShareALine) {
    Dataset dataset = screen(0);
    std::ranges::transform(dataset.scores[1], dataset.scores[0].begin(), std::negate());
    EXPECT_THAT(RankingResult(evaluate_rankings(columns, {dataset}, {.combine = false})).figure("roc"),
                HasSubstr("cnn = vina"));
}

TEST(RankingResult, TheLeaderIsJudgedOnTheItemsThatBothHave) {
    // On its own items, vina finds the one positive among 10. Both rank those alike.
    Dataset dataset = screen(40);
    for (std::size_t item = 1; item < 191; ++item) {
        dataset.scores[1][item] = no_value;
    }
    const RankingResult result(
        evaluate_rankings(columns, {dataset}, {.unscored = Unscored::drop, .percents = {10}}));
    EXPECT_THAT(one_line(result.summary()), HasSubstr("are level (10) on the items that both have"));
    EXPECT_EQ(result.table("comparisons")["verdict"].text(0), "equals");
}

TEST(RankingResult, ThePageMarksClearDifferencesAndShowsNotices) {
    Dataset empty = screen(4, "none");
    std::ranges::fill(empty.labels, 0);
    const RankingResult result(evaluate_rankings(columns, {screen(4), empty}, {.bootstrap = 100}),
                               {.unmatched = {"m9"}});
    EXPECT_THAT(result.page(), mentions("Paired differences", "★ vina is better", "90 (the top 10%)",
                                        "Best combinations", "Metrics are undefined in", "m9"));
}

TEST(RankingResult, ALongTableKeepsEveryDataSet) {
    std::vector<Dataset> datasets;
    datasets.reserve(200);
    for (int number = 0; number < 200; ++number) {
        datasets.push_back(screen(4, "set" + std::to_string(number)));
    }
    const std::string page = RankingResult(evaluate_rankings(columns, datasets)).page();
    for (const std::string id : {"overview", "combinations", "tiers", "metrics", "positives"}) {
        const std::size_t start = page.find("id=\"" + id + "\"");
        ASSERT_NE(start, std::string::npos) << id;
        EXPECT_THAT(page.substr(start, page.find("</section>", start) - start),
                    mentions(">set199<", "combined:"))
            << id;
    }
}

TEST(RankingResult, GivesTypedTablesAndFiguresByName) {
    const RankingResult result(evaluate_rankings(columns, {screen(4)}));
    const Table ranks = result.table("positives");
    ASSERT_EQ(ranks.row_count(), 40 * 7);
    EXPECT_EQ(ranks["among"].type(), ColumnType::integer);
    EXPECT_EQ(ranks["score"].text(8), "vina");
    EXPECT_EQ(ranks["rank"].number(8), 2);
    EXPECT_THAT(result.figure("roc"), HasSubstr("<svg"));
    EXPECT_THAT(refusal([&] { result.table("differences"); }), mentions("no table", "metrics"));
    EXPECT_THAT(refusal([&] { result.figure("front"); }), mentions("no figure", "roc"));
}

TEST(RankingResult, StoresRanksThatFillTheirFramesExactly) {
    for (const std::size_t positives : {0, 8191, 8192, 16385}) {
        Dataset dataset{"d", std::vector<std::uint8_t>(positives, 1), {std::vector<double>(positives)}};
        std::iota(dataset.scores[0].begin(), dataset.scores[0].end(), -7.5);
        const RankingResult result(evaluate_rankings({columns[0]}, {dataset}));
        const Table ranks = restore_ranking(store(result)).table("positives");
        ASSERT_EQ(ranks.row_count(), positives);
        for (std::size_t row = 0; row < positives; ++row) {
            ASSERT_EQ(ranks["rank"].number(row), row + 1);
            ASSERT_EQ(ranks["value"].number(row), dataset.scores[0][positives - row - 1]);
        }
    }
}

TEST(RankingResult, ALoadedResultWritesTheSameBytes) {
    Dataset gapped = screen(9, "gapped");
    gapped.scores[0][3] = no_value;
    gapped.scores[1][5] = INFINITY;
    gapped.query_names = {"p", "q"};
    for (std::size_t item = 0; item < 200; ++item) {
        gapped.ids.push_back(std::to_string(item));
        gapped.queries.push_back(item % 2);
    }
    const RankingOptions options{
        .unscored = Unscored::drop, .percents = {0.1, 5}, .rounding = Rounding::down, .bootstrap = 20};
    const RankingResult result(evaluate_rankings(columns, {gapped, screen(4)}, options),
                               {.files = {{"t.csv", "1"}}, .unmatched = {"m9"}});
    const testing::Scratch scratch;
    save(result, scratch.path() / "out");
    const auto contents = [](const RankingResult& one) {
        std::map<std::string, std::string> files{{"summary", one.summary()}};
        for (const ResultFile& file : one.files()) {
            files[file.name] = file.bytes();
        }
        return files;
    };
    EXPECT_TRUE(contents(load_ranking_result(scratch.path() / "out")) == contents(result));

    std::string bytes = store(result);
    bytes[bytes.size() / 2] ^= 1;
    EXPECT_THAT(refusal([&] { restore_ranking(bytes); }), HasSubstr("damaged"));
    EXPECT_THAT(refusal([&] { load_ranking_result(scratch.path()); }), HasSubstr("ranking.bin"));
}

}  // namespace
}  // namespace termcover
