#include <cmath>

#include "support/input_checks.hpp"
#include "termcover/table/sources.hpp"

namespace termcover::testing {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> lines_of(const Table& table) {
    MemorySources sources;
    sources.add("frame", table);
    std::vector<std::string> lines;
    sources.open("frame").for_each_row([&](const Row& row) {
        std::string& line = lines.emplace_back(std::to_string(row.line));
        for (const std::string_view cell : row.cells) {
            line.append("|").append(cell);
        }
    });
    return lines;
}

TEST(Table, KeepsMissingValuesApartFromEmptyTextWhenBlocksAreJoined) {
    Table table{{Column::of_texts("id", {"A", ""}), Column::of_numbers("p", {0.5, NAN})}};
    Table block{{Column("id", ColumnType::text), Column::of_numbers("p", {1, 2})}};
    block.columns[0].add_missing();
    block.columns[0].add_text("last");
    table.append(block);
    ASSERT_EQ(table.row_count(), 4);
    EXPECT_FALSE(table["id"].is_missing(1));
    EXPECT_TRUE(table["id"].is_missing(2));
    EXPECT_EQ(table["id"].text(3), "last");
    EXPECT_TRUE(table["p"].is_missing(1));
    EXPECT_EQ(table["p"].number(3), 2);
    EXPECT_THAT(refusal([&] { table["q"]; }), mentions("no column \"q\"", "\"id\", \"p\""));
}

TEST(MemorySources, GiveTheCellsOfACleanFileAndGuessNoDialect) {
    EXPECT_THAT(lines_of({{Column::of_texts("id", {"# a, b", "", " \"x\ty "}),
                           Column::of_numbers("entrez", {100000000, NAN, 0.25}),
                           Column::of_numbers("hit", {1, NAN, 0}, ColumnType::logical)}}),
                ElementsAre("1|# a, b|100000000|TRUE", "3|\"x\ty|0.25|FALSE"));
}

TEST(MemorySources, StreamEveryRowOfALongTableWithItsExactNumber) {
    std::vector<double> numbers(100'000);
    for (int row = 0; row < std::ssize(numbers); ++row) {
        numbers[row] = std::exp(-row / 150.0);
    }
    MemorySources sources;
    sources.add("frame", {{Column::of_numbers("p", numbers)}});
    TableReader table = sources.open("frame");
    table.skip_text(0);
    std::vector<double> found;
    table.for_each_row([&](const Row& row) { found.push_back(table.number(row, 0).value_or(-1)); });
    EXPECT_TRUE(found == numbers);
}

TEST(MemorySources, HaveAChecksumThatFollowsTheCells) {
    const auto checksum = [](const std::vector<std::string>& ids) {
        MemorySources sources;
        sources.add("frame", {{Column::of_texts("id", ids)}});
        return sources.open("frame").record().checksum;
    };
    EXPECT_EQ(checksum({"AB", "C"}), checksum({"AB", "C"}));
    EXPECT_NE(checksum({"AB", "C"}), checksum({"A", "BC"}));
}

TEST(MemorySources, NameTheTableAndRowOfAFault) {
    MemorySources sources;
    EXPECT_THAT(refusal([&] {
                    sources.add("odd", {{Column::of_texts("a", {"x"}), Column::of_texts("b", {})}});
                }),
                mentions("odd", "\"b\" has 0 values"));
    EXPECT_THAT(refusal([&] { sources.open("other"); }), mentions("other", "no table"));
    sources.add("frame", {{Column::of_texts("p", {"0.1", "low"})}});
    TableReader table = sources.open("frame");
    EXPECT_THAT(refusal([&] { table.for_each_row([&](const Row& row) { table.number(row, 0); }); }),
                mentions("frame:2", "\"low\""));
}

}  // namespace
}  // namespace termcover::testing
