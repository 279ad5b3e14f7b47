#include "report/tsv_writer.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "support/scratch.hpp"
#include "termcover/report/output_folder.hpp"

namespace termcover::testing {
namespace {

template <class... Cells>
std::string row_of(const Cells&... cells) {
    TsvWriter writer;
    writer.row(cells...);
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
    EXPECT_EQ(row_of(0.1, -0.0, 1e-300, Rounded{1.0 / 3}, Rounded{1234.5, 2}),
              "0.1\t0\t1e-300\t0.333333\t1.2e+03\n");
    EXPECT_EQ(row_of(100000.0, 1e20, -2.2250738585072014e-308), "100000\t1e+20\t-2.2250738585072014e-308\n");
    EXPECT_EQ(row_of(std::nan(""), -HUGE_VAL, std::optional<int>(), std::optional(2), true),
              "NA\t-Inf\tNA\t2\tTRUE\n");
}

TEST(TsvWriter, RowsLandInTheOrderOfTheirItems) {
    for (const std::size_t count : {0, 1, 50001}) {
        const Scratch scratch;
        OutputFolder folder(scratch.path(), "table.tsv");
        write_table(folder, "table.tsv", {"item", "copy"}, count, [](std::size_t item, TsvWriter& rows) {
            for (std::size_t copy = 0; copy < item % 3; ++copy) {
                rows.row(item, copy);
            }
        });
        folder.publish();
        std::string expected = "item\tcopy\n";
        for (std::size_t item = 0; item < count; ++item) {
            expected += item % 3 > 0 ? std::to_string(item) + "\t0\n" : "";
            expected += item % 3 > 1 ? std::to_string(item) + "\t1\n" : "";
        }
        EXPECT_TRUE(read_whole(scratch.path() / "table.tsv") == expected) << count;
    }
}

}  // namespace
}  // namespace termcover::testing
