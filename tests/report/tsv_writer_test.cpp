#include "report/tsv_writer.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "report/columns.hpp"

namespace termcover::testing {
namespace {

/// The line of a table that has a column for each cell, typed as the cell is.
template <class... Cells>
std::string row_of(const Cells&... cells) {
    const std::vector<int> one_row(1);
    Columns columns(one_row);
    (columns.add("", [&](int) { return cells; }), ...);
    TsvWriter writer;
    writer.add_rows(columns.table());
    return writer.text();
}

TEST(TsvWriter, TextStaysText) {
    EXPECT_EQ(row_of("=SUM(1)", "-1", "+", "@a", -1, -0.5), "'=SUM(1)\t'-1\t'+\t'@a\t-1\t-0.5\n");
    EXPECT_EQ(row_of("", "5' end", "a\tb\r\nc"), "\t5' end\ta b  c\n");
    EXPECT_EQ(row_of("say \"x\"", "=\""), "\"say \"\"x\"\"\"\t\"'=\"\"\"\n");
}

TEST(TsvWriter, ATabIsFoundAnywhereInALongText) {
    for (std::size_t length = 1; length < 50; ++length) {
        for (std::size_t position = 0; position < length; ++position) {
            std::string text(length, 'x');
            text[position] = '\t';
            ASSERT_EQ(row_of(text).find(' '), position) << length;
        }
    }
}

TEST(TsvWriter, NumbersAreAsRAndPandasSpellThem) {
    EXPECT_EQ(row_of(0.1, -0.0, 1e-300), "0.1\t0\t1e-300\n");
    EXPECT_EQ(row_of(100000.0, 1e20, -2.2250738585072014e-308), "100000\t1e+20\t-2.2250738585072014e-308\n");
    EXPECT_EQ(row_of(std::nan(""), -HUGE_VAL, std::optional<int>(), std::optional(2), true),
              "NA\t-Inf\tNA\t2\tTRUE\n");
}

TEST(TsvWriter, ConstantColumnsStandInEveryRow) {
    const std::vector<double> values{1.0 / 3, 1234.5, 1234.5, NAN};
    Columns columns(values);
    columns.add("a", [](double) { return "=x"; }).add("b", std::identity(), 2).add("c", [](double) {
        return "";
    });
    columns.add("d", [](double value) { return value < 1 ? "low" : "high"; }).add("e", [](double) {
        return "end";
    });
    TsvWriter writer;
    writer.add_rows(columns.table());
    EXPECT_EQ(writer.view(),
              "'=x\t0.33\t\tlow\tend\n'=x\t1.2e+03\t\thigh\tend\n'=x\t1.2e+03\t\thigh\tend\n'="
              "x\tNA\t\thigh\tend\n");
}

TEST(TsvWriter, BlocksLandInTheirOrder) {
    for (const std::size_t count : {0, 1, 50001}) {
        const TableBlocks blocks = in_blocks(count, 100, [](std::size_t first, std::size_t last) {
            const std::vector<std::size_t> items = positions(first, last);
            return Columns(items).add("item", std::identity()).table();
        });
        std::string expected = "item\n";
        for (std::size_t item = 0; item < count; ++item) {
            expected += std::to_string(item) + "\n";
        }
        EXPECT_TRUE(tsv_file("", blocks).bytes() == expected) << count;
    }
}

}  // namespace
}  // namespace termcover::testing
