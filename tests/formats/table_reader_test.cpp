#include <sys/stat.h>
#include <zlib.h>

#include <map>
#include <random>
#include <thread>

#include "formats/limits.hpp"
#include "formats/xlsx.hpp"
#include "support/input_checks.hpp"
#include "support/scratch.hpp"
#include "support/zip_file.hpp"
#include "termcover/formats/file_sources.hpp"
#include "text/cells.hpp"

namespace termcover::testing {
namespace {

class TableFile : public ::testing::Test {
protected:
    static std::string scores(const std::filesystem::path& file, const std::string& sheet = "") {
        TableReader table = FileSources().open(file, {.known_columns = {"id", "score"}, .sheet = sheet});
        const std::size_t id = table.column("id");
        const std::size_t score = table.column("score");
        std::string text;
        table.for_each_row([&](const Row& row) {
            const auto value = table.number(row, score);
            text += std::string(row[id]) + "=" + (value ? std::to_string(*value).substr(0, 4) : "?") + " ";
        });
        return text;
    }

    std::string scores_of(std::string_view content) const { return scores(scratch.write("t.txt", content)); }

    std::string refusal_of(std::string_view content) const {
        return refusal([&] { scores(scratch.write("t.txt", content)); });
    }

    std::string gzipped(std::string_view text, int times = 1) const {
        const auto file = scratch.path() / "packed.gz";
        gzFile packed = gzopen(file.c_str(), "wb");
        gzwrite(packed, text.data(), text.size());
        gzclose(packed);
        const std::string member = read_whole(file);
        std::string members;
        for (int i = 0; i < times; ++i) {
            members += member;
        }
        return members;
    }

    std::filesystem::path workbook() const {
        const std::map<std::string, std::string> parts{
            {"xl/workbook.xml",
             R"(<w><sheets><sheet name="notes" r:id="a"/><sheet name="data" r:id="b"/></sheets></w>)"},
            {"xl/_rels/workbook.xml.rels",
             R"(<R><L Id="a" Target="1.xml"/><L Id="b" Target="/xl/2.xml"/></R>)"},
            {"xl/sharedStrings.xml",
             "<sst><si><t>id</t></si><si><r><t>sc</t></r><r><t>ore</t></r></si></sst>"},
            {"xl/styles.xml", R"(<s><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/></cellXfs></s>)"},
            {"xl/1.xml", "<w><sheetData><row><c><v>1</v></c></row></sheetData></w>"},
            {"xl/2.xml",
             R"(<w><sheetData><row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>)"
             R"(<row><c t="inlineStr"><is><t>A&amp;"B</t></is></c><c r="C3"><v>1.5</v></c></row>)"
             R"(<row><c s="1"><v>44806</v></c></row></sheetData></w>)"}};
        return write_zip(scratch.path() / "book.xlsx", parts);
    }

    Scratch scratch;
};

TEST_F(TableFile, ReadsFilesAsPeopleSaveThem) {
    const std::string clean = "id\tscore\nA\t1.5\nB\t-2\nC\tNA\n";
    std::string utf16 = "\xFF\xFE";
    for (const char c : clean) {
        utf16 += {c, '\0'};
    }
    for (const std::string& content : std::vector<std::string>{
             clean, utf16, gzipped(clean), gzipped(utf16), "\uFEFF" + clean,
             "id,score\r\nA,1.5\r\nB,-2\r\nC,\r\n", "id,score\rA,1.5\rB,−2\rC,NaN",
             "sep=;\nID;Score\nA;1,5\nB;-2\nC;#N/A\n", "id,score\nA,\"1,5\"\nB,-2e0\nC,Filtered\n",
             "Results, day 2\nby the lab,\n\nid,score\n\n A ,+1.5\n,\n\"B\" ,-2\nC\u00A0\n# the end\n",
             "\"id\" \"score\"\n\"1\" \"A\" 1.5\n\"2\" \"B\" -2\n\"3\" \"C\" NA\n",
             "\"\",\"score\",\"id\"\n1,1.5,A\n2,-2,B\n3,NA,C\n",
             "## tool 1.0\n#id\tscore\tnote\nA\t1.5\t\"so\" it is\nB\t-2\t\"open\nC\t-\t\n"}) {
        EXPECT_EQ(scores(scratch.write("t.txt", content)), "A=1.50 B=-2.0 C=? ") << content;
    }
}

TEST_F(TableFile, NamesTheLineAndCauseOfAFault) {
    EXPECT_THAT(refusal_of("id,score\nA,1\nB,high\n"), mentions("t.txt:3", "\"high\"", "not a number"));
    EXPECT_THAT(refusal_of("id\tscore\nA\t1,234\n"), mentions(":2", "thousands"));
    EXPECT_THAT(refusal_of("id;score\nA;0,5\nB;1.234\n"), mentions(":3", "thousands"));
    EXPECT_THAT(refusal_of("id,score\nA,1\nB,1,5\n"), mentions(":3", "3 cells"));
    EXPECT_THAT(refusal_of("id,score\nA,1\n\"B,2\nC,3\n"), mentions(":3", "quote"));
    EXPECT_THAT(refusal_of("id,score\nA,1\nB\xE9,2\n"), mentions(":3", "UTF-8"));
    EXPECT_THAT(refusal_of("id,value\nA,1\n"), mentions("no column \"score\"", "\"value\""));
    EXPECT_THAT(refusal_of("id,score,score\nA,1,2\n"), mentions("columns 2 and 3"));
    const std::string packed = gzipped("id,score\nA,1\n");
    EXPECT_THAT(refusal_of(packed.substr(0, packed.size() - 3)), mentions("cut short"));
    EXPECT_THAT(refusal([&] { scores(scratch.path()); }), mentions("cannot be read"));
}

TEST_F(TableFile, LosesNoRowToStrayQuotes) {
    EXPECT_EQ(scores_of("id\tnote\tscore\nA\t\"odd\t1\nB\tx\t2\nC\t5\"\t3\n"), "A=1.00 B=2.00 C=3.00 ");
    EXPECT_EQ(scores_of("id\ta\tb\tscore\nA\t\"x\ty\"\t1\nB\t\"x\ty\"\tz\t2\n"), "A=1.00 B=2.00 ");
    EXPECT_EQ(scores_of("id\tnote\tscore\nA\t\"two\nlines\"\t1\n"), "A=1.00 ");
    EXPECT_THAT(refusal_of("id,note,score\nA,\"odd,1\nB,x,2\nC,5\",3\n"), mentions("t.txt:2", "line 4"));
    std::string long_table = "id\tnote\tscore\nA\t\"odd\t1\n";
    while (long_table.size() <= limits::line_bytes + limits::mebibyte) {
        long_table += "B\t" + std::string(100'000, 'x') + "\t2\n";
    }
    EXPECT_THAT(scores_of(long_table + "Z\t\t3\n"), ::testing::EndsWith("B=2.00 Z=3.00 "));
}

TEST_F(TableFile, TellsCommentsFromRowsThatStartWithAMarkAndCountsThem) {
    const auto file = scratch.write(
        "t.csv", "My title\nid,score,x\n#!{Type}T,N,T\n!m1,1,\n# m2,2,\n# so, far\n#3,3\n#,,\n");
    EXPECT_EQ(scores(file), "!m1=1.00 # m2=2.00 #3=3.00 ");
    TableReader table = FileSources().open(file, {.known_columns = {"id", "score"}});
    EXPECT_EQ(table.sample().size(), 3);
    table.for_each_row([](const Row&) {});
    EXPECT_THAT(table.notes(), ::testing::ElementsAre(mentions("1 line of title"),
                                                      mentions("3 lines of comments", "line 3")));
}

TEST_F(TableFile, KeepsRowsThatLackTheirEmptyCells) {
    EXPECT_EQ(scores_of("id\tscore\nr1\tA\t1\nr2\tB\nr3\tC\t3\n"), "A=1.00 B=? C=3.00 ");
    const TableReader table = FileSources().open(scratch.write("t.txt", "A\nB\t1\nC\t2\n"));
    EXPECT_EQ(table.sample().front()[0], "A");
}

TEST_F(TableFile, ReadsEveryGzipMemberOrNone) {
    const std::string start = gzipped("id,score\nA,1\n");
    const std::string more = gzipped("B,2\n");
    EXPECT_EQ(scores_of(start + gzipped("") + more + std::string(512, '\0')), "A=1.00 B=2.00 ");
    EXPECT_THAT(refusal_of(start + "x" + more.substr(1)), mentions("not gzip"));
    for (std::size_t size = 1; size < more.size(); ++size) {
        EXPECT_THAT(refusal_of(start + more.substr(0, size)), mentions("damaged")) << size;
    }
    std::string wrong_checksum = more;
    wrong_checksum[more.size() - 6] ^= 1;
    EXPECT_THAT(refusal_of(start + wrong_checksum), mentions("damaged"));
    // bgzip writes many members, each with an extra field, so that some header lies across two reads.
    std::string member = more;
    member[3] |= 4;
    member.insert(10, std::string("\x06\0BC\x02\0\0\0", 8));
    std::string members = start;
    for (int i = 0; i < 20'000; ++i) {
        members += member;
    }
    EXPECT_EQ(scores_of(members).size(), 20'001 * std::string("B=2.00 ").size());
}

TEST_F(TableFile, RefusesInputPastTheLimits) {
    EXPECT_THAT(refusal_of(std::string(limits::line_bytes + 1, 'x')), mentions(":1", "16 MiB"));
    EXPECT_THAT(refusal_of(std::string(limits::columns, '\t')), mentions(":1", "1000000 cells"));
    EXPECT_THAT(
        refusal_of(gzipped("id,score\nA,1\n") + gzipped(std::string(limits::mebibyte, ' ') + "\n", 200)),
        mentions("200 times"));
}

TEST_F(TableFile, KeepsQuotedCellsAndLineNumbersAcrossBlocks) {
    std::mt19937 random(1);
    std::string content = "id,score\r\n";
    std::vector<std::pair<std::string, std::size_t>> expected;
    for (std::size_t line = 2; content.size() < limits::mebibyte;) {
        std::string& cell = expected.emplace_back("<", line++).first;
        content += "\"<";
        for (std::size_t i = random() % 40; i > 0; --i) {
            const char c = "ab,\"\n"[random() % 5];
            cell += c;
            content += c == '"' ? "\"\"" : c == '\n' ? "\r\n" : std::string(1, c);
            line += c == '\n' ? 1 : 0;
        }
        cell += '>';
        content += ">\",1\r\n";
    }
    TableReader table =
        FileSources().open(scratch.write("t.csv", content), {.known_columns = {"id", "score"}});
    std::vector<std::pair<std::string, std::size_t>> found;
    table.for_each_row([&](const Row& row) { found.emplace_back(row[0], row.line); });
    EXPECT_TRUE(found == expected);
}

TEST_F(TableFile, ReadsAPipe) {
    const auto pipe = scratch.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    const std::jthread writer([&] { std::ofstream(pipe) << "id,score\nA,1.5\n"; });
    EXPECT_EQ(scores(pipe), "A=1.50 ");
}

TEST_F(TableFile, ReadsAWorkbookAndShowsItsDatesAsDates) {
    const auto file = workbook();
    EXPECT_EQ(scores(file, "data"), "A&\"B=1.50 2022-09-02=? ");
    EXPECT_THAT(sheet_names(file), ::testing::ElementsAre("notes", "data"));
    EXPECT_THAT(refusal([&] { scores(file); }), mentions("\"notes\", \"data\"", "\"sheet\""));
    EXPECT_THAT(refusal_of(read_whole(file).substr(0, 400)), mentions("not a whole xlsx"));
}

TEST_F(TableFile, ReadsAWorkbookAsItsUserSeesIt) {
    const auto row = [](const std::string& id_cell) {
        return "<row>" + id_cell + R"(<c r="B1"><v>1</v></c></row>)";
    };
    const auto text = [](const std::string& cell) {
        return R"(<c t="inlineStr"><is><t>)" + cell + "</t></is></c>";
    };
    const std::map<std::string, std::string> parts{
        {"_rels/.rels", R"(<R><L Type="a/officeDocument" Target="book/main.xml"/></R>)"},
        {"book/main.xml", R"(<w><sheets><sheet name="s" r:id="a"/></sheets></w>)"},
        {"book/_rels/main.xml.rels",
         R"(<R><L Id="a" Target="../1.xml"/><L Type="a/styles" Target="s.xml"/></R>)"},
        {"book/s.xml",
         R"(<s><numFmts><f numFmtId="164" formatCode="[$-409]d\-mmm;@"/><f numFmtId="165" formatCode='0 "mm/day"'/></numFmts>)"
         R"(<cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="58"/><xf numFmtId="165"/></cellXfs></s>)"},
        {"1.xml", "<w><sheetData><row>" + text("id") + text("score") + "</row>" + row(text("A_x000D_")) +
                      row("") + row(text("B_x005F_x0041__x1")) + row("<c><v>7000.0</v></c>") +
                      row("<c><v>1.00128553E8</v></c>") + row(R"(<c s="1"><v>44806</v></c>)") +
                      row(R"(<c s="2"><v>44807</v></c>)") + row(R"(<c s="3"><v>44808</v></c>)") + row("") +
                      R"(</sheetData><mergeCells><mergeCell ref="A2:A3"/></mergeCells></w>)"}};
    EXPECT_EQ(scores(write_zip(scratch.path() / "book.xlsx", parts)),
              "A=1.00 A=1.00 B_x0041__x1=1.00 7000=1.00 100128553=1.00 2022-09-02=1.00 2022-09-03=1.00 "
              "44808=1.00 =1.00 ");
}

TEST(Cells, TellDatesFromGenes) {
    for (const char* date :
         {"2-Sep", "01-MAR", "Sep-02", "2022-09-02", "9/2/22", "02.09.2022", "2-Sep-22", "1. Mrz"}) {
        EXPECT_TRUE(is_date(date)) << date;
    }
    for (const char* gene :
         {"SEPT2", "MARCH1", "Oct-4", "14-3-3", "1.1.1.1", "7157", "2310001A20Rik", "5.8S"}) {
        EXPECT_FALSE(is_date(gene)) << gene;
    }
}

}  // namespace
}  // namespace termcover::testing
