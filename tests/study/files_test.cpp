#include <cmath>
#include <utility>

#include "support/study_files.hpp"
#include "support/zip_file.hpp"

namespace termcover::testing {
namespace {

TEST_F(Files, HoldAPlainList) {
    for (const std::string content :
         {"A\nB\n", "x\nA\nB\nNA\n", "My hits\n\nGene Symbol\n  B\n'A'", "A, B\n", "A,\nB,\n",
          "\"\",\"x\"\n\"1\",\"A\"\n\"2\",\"B\"\n", "\"x\"\n\"1\" \"A\"\n\"2\" \"B\"\n", ",0\n0,A\n1,B\n",
          "ensembl,symbol\nE1,A\nE2,B\n", "\n\tA\n\tB\n", ",,A\n,,B\n"}) {
        EXPECT_EQ(hits(content), "x: A B /8; ") << content;
        EXPECT_EQ(study.account.lists[0].distinct, 2) << content;
    }
    EXPECT_THAT(refusal_of("", {.split = true}), mentions("no ids"));
    hits("A\n2-Sep\n");
    EXPECT_THAT(remarks(), mentions("2-Sep (line 2)"));
    EXPECT_THAT(read_id_list(scratch.write("t.txt", "term\nGO:1\nGO:2\n")),
                ::testing::ElementsAre("GO:1", "GO:2"));
}

TEST_F(Files, HoldSeveralExperiments) {
    const std::string expected = "up: A B /8; down: C /8; ";
    for (const std::string content :
         {"experiment\tentity\nup\tA\ndown\tC\nup\tB\nThe end\n",
          "Gene;Cluster\nA;up\nGene;Cluster\nB;up\nC;down\n", "up,down\nA,C\nB,\n", "up;down\nA;C\nB;\n"}) {
        EXPECT_EQ(hits(content), expected) << content;
    }
    EXPECT_EQ(hits("up\t\tA\tB\ndown\t\tC\n", {}, "x.gmt"), expected);
    EXPECT_EQ(hits("up,down\nA,C\nB\nD\nE\n"), "up: A B D E /8; down: C /8; ");
    EXPECT_EQ(hits("A, B\nC, D\n", {.format = "list"}), "x: A B C D /8; ");
    const std::string headless = "up\tA\nup\tB\ndown\tC\n";
    EXPECT_THAT(refusal_of(headless), mentions("id_column", "group_column"));
    EXPECT_EQ(hits(headless, {.id_column = "2", .group_column = "1"}), expected);
    EXPECT_THAT(refusal_of("day,gene\nd1,A\nd1,B\nd2,C\nd2,D\n"), mentions("\"group_column\": \"day\""));
    EXPECT_THAT(refusal_of("experiment,gene\nup,A\nUp,B\n"), mentions(":3", "look like one"));
}

TEST_F(Files, NameAnExperimentAlikeInEitherUnicodeForm) {
    const std::string table = "experiment,gene\ncaf\u00E9,A\ncafe\u0301,B\n";
    EXPECT_EQ(hits(table), "caf\u00E9: A B /8; ");
    EXPECT_EQ(hits("A\n", {.name = " cafe\u0301 "}), "caf\u00E9: A /8; ");
    EXPECT_THAT(refusal_of("experiment,gene\n5 \u00B5M,A\n5\u00A0\u03BCM,B\n"), mentions("look like one"));
    files.backgrounds = {{scratch.write("cafe\u0301.txt", "A\nB\nC\n")}};
    EXPECT_EQ(hits(table + "tea,A\n"), "caf\u00E9: A B /3; tea: A /8; ");
}

TEST_F(Files, GiveAnExperimentForEachFilledSheet) {
    const auto sheet = [](const std::string& gene) {
        return R"(<w><sheetData><row><c t="inlineStr"><is><t>)" + gene +
               "</t></is></c></row></sheetData></w>";
    };
    const std::string book = read_whole(write_zip(
        scratch.path() / "book.xlsx",
        {{"xl/workbook.xml", R"(<w><sheets><sheet name="up" r:id="a"/><sheet name="blank" r:id="b"/>)"
                             R"(<sheet name="down" r:id="c"/></sheets></w>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<R><L Id="a" Target="1.xml"/><L Id="b" Target="2.xml"/><L Id="c" Target="3.xml"/></R>)"},
         {"xl/1.xml", sheet("A")},
         {"xl/2.xml", "<w><sheetData/></w>"},
         {"xl/3.xml", sheet("D")}}));
    EXPECT_EQ(hits(book, {.sheet = "*"}, "x.xlsx"), "up: A /8; down: D /8; ");
    EXPECT_EQ(hits(book, {.sheet = "*", .name = "day1"}, "x.xlsx"), "day1_up: A /8; day1_down: D /8; ");
}

TEST_F(Files, MayBeSpectronautsCandidates) {
    const std::string table =
        "Comparison (group1/group2)\tGroup\tAVG Log2 Ratio\tAbsolute AVG Log2 "
        "Ratio\tQvalue\tProteinGroups\tGenes\n"
        "a / b\tP1;P2\t-2\t2\t0.01\tP1;P2\tA;B\na / b\tP3\t1\t1\t0.5\tP3\tC\na / "
        "b\tP4\tNaN\tNaN\tNaN\tP4\tD\n"
        "c / b\tP1;P2\t1\t1\t0.9\tP1;P2\tA;B\nc / b\tP3\t1\t1\t0.01\tP3\tC\nc / b\tP4\t1\t1\t0.9\tP4\tD\n";
    EXPECT_EQ(hits(table), "a / b: P1;P2 /2; c / b: P3 /3; ");
    EXPECT_EQ(hits(table, {.preset = "spectronaut_candidates", .split = true}),
              "a / b_up: /2; a / b_down: P1;P2 /2; c / b_up: P3 /3; c / b_down: /3; ");
}

TEST_F(Files, MayNameTheGenesOfObservedEntities) {
    files.observed = {{scratch.write("o.txt", "entity\tgene\nP1\tA;B\nP2\tB\nP3\tC\n")}};
    EXPECT_EQ(hits("P1\n"), "x: P1 /3; ");
    EXPECT_EQ(hits("B\nH\n"), "x: B /3; ");
    EXPECT_EQ(hits("gene\nA;B\nC\n"), "x: A B C /3; ");
    EXPECT_THAT(refusal_of("Q1\n"), mentions("\"Q1\"", "\"P1\""));
}

TEST_F(Files, MustNotChangePlaces) {
    files.backgrounds = {{scratch.write("up.txt", "A\nB\n")}};
    EXPECT_THAT(refusal_of("A\nB\nC\nD\nE\n"), mentions("changed places"));
    files.observed = std::exchange(files.backgrounds, {});
    EXPECT_THAT(refusal_of("A\nB\nC\nD\nE\n"), mentions("changed places"));
}

TEST_F(Files, AreRecognisedAsResultTables) {
    EXPECT_EQ(hits(deseq2), "x: A B C /4; ");
    EXPECT_THAT(study.account.notes.at(0), mentions("deseq2", "padj < 0.05"));
    EXPECT_EQ(hits("ID,logFC,P.Value,adj.P.Val\nA,1,1e-6,0.01\nB,1,0.5,0.9\n"), "x: A /2; ");
    EXPECT_EQ(hits("logFC\tlogCPM\tPValue\tFDR\nA\t1\t2\t0.001\t0.01\nB\t1\t2\t0.5\t0.9\n"), "x: A /2; ");
    EXPECT_EQ(hits(",p_val,avg_log2FC,pct.1,p_val_adj,cluster,gene\nA,0,1,1,0,T,A\nB,0,-1,1,0,T,B\nA.1,0,1,1,"
                   "0,NK,A\n"),
              "T: A /8; NK: A /8; ");
    EXPECT_EQ(hits(",log2FoldChange,padj,symbol\nE1,1,0.01,A\nE2,1,0.5,B\nE3,1,0.5,NA\n"), "x: E1 /2; ");
}

TEST_F(Files, GiveHitsByRulesSignAndRank) {
    EXPECT_EQ(hits(deseq2, {.where = {"padj<0.05", "abs(log2FoldChange) > 1"}, .split = true}),
              "x_up: A /4; x_down: B /4; ");
    EXPECT_EQ(hits("Bait,Prey,MIST\nN,A,0.9\nN,B,0.1\nM,B,0.8\nM,C,0.2\n", {.where = {"MIST > 0.7"}}),
              "N: A /2; M: B /2; ");
    EXPECT_EQ(hits(deseq2, {.top = 2}), "x: A B C /5; ");
    EXPECT_EQ(hits(deseq2, {.keep = {"1 != A"}, .background = "rows"}), "x: B C /4; ");
    EXPECT_EQ(hits("A\t3\nB\t1.5\nC\t-1\nD\t-2\n", {.top_percent = 25, .split = true}, "x.rnk"),
              "x_up: A /4; x_down: D /4; ");
    EXPECT_THAT(refusal_of(deseq2, {.where = {"padj < 0.05 & pvalue < 1"}}),
                mentions("several rules as a list"));
    EXPECT_THAT(refusal_of(deseq2, {.where = {"fdr < 0.05"}}), mentions("no column \"fdr\"", "\"padj\""));
    EXPECT_THAT(refusal_of(deseq2, {.where = {"pajd < 0.05"}}), mentions("did you mean \"padj\""));
    EXPECT_THAT(refusal_of(deseq2, {.where = {"log2FC > 1"}}), mentions("did you mean \"log2FoldChange\""));
    EXPECT_THAT(refusal_of(deseq2, {.where = {"padj < 1"}}), mentions("cannot be its background"));
}

TEST_F(Files, AreNoBackgroundOnceCutDownToSignificantRows) {
    const std::string table = "gene,log2FoldChange,padj\nA,2,0.01\nB,0.5,0.01\n";
    EXPECT_THAT(refusal_of(table, {.where = {"log2FoldChange > 1"}}), mentions("cannot be its background"));
    EXPECT_EQ(hits(table, {.where = {"log2FoldChange > 1"}, .background = "universe"}), "x: A /8; ");
    EXPECT_EQ(hits(table, {.where = {"log2FoldChange > 1"}, .background = "rows"}), "x: A /2; ");
}

TEST_F(Files, NeverPassAWholeTableOffAsHits) {
    for (const std::string content :
         {"A\t3.5\nB\t-1\n", "gene,score\nA,3\nB,1\n", "what,rank\nA,1\nB,2\n", "A 3.5\nB 1.5\n"}) {
        EXPECT_THAT(refusal_of(content), mentions("\"where\"", "\"format\": \"list\"")) << content;
    }
    EXPECT_EQ(hits("A\t3.5\nB\t-1\n", {.format = "list"}), "x: A B /8; ");
    EXPECT_EQ(hits("\tA\t3.5\n\tB\t-1\n", {.format = "list"}), "x: A B /8; ");
    EXPECT_THAT(refusal_of("pathway,pval,NES\nGO:1,0.1,2\n"), mentions("\"scores\""));
}

TEST_F(Files, GiveProteinGroupsTheirGenes) {
    const std::string maxquant =
        "Protein IDs\tMajority protein IDs\tGene names\tScore\tReverse\tPotential contaminant\n"
        "P1;P2\tP1\tA;B\t9\t\t\nP3;P4\tP3\tC\t1\t\t\nREV__P5\tP5\tD\t9\t+\t\nP6\tP6\tE\t9\t\t+"
        "\nP7\tP7\t\t9\t\t\n";
    EXPECT_THAT(refusal_of(maxquant), mentions("maxquant", "\"where\""));
    EXPECT_EQ(hits(maxquant, {.where = {"Score > 5"}}), "x: P1;P2 /2; ");
    EXPECT_EQ(hits("prey,symbols\nP1,A;B\n", {.id_column = "prey", .gene_column = "symbols"}), "x: P1 /7; ");
    for (const std::string& observed :
         {maxquant, std::string("Protein.Group\tProtein.Names\tGenes\nP1;P2\tn\tA;B\nP3;P4\tn\tC\n"),
          std::string("PG.ProteinGroups,PG.Genes,q\nP1;P2,A;B,Filtered\nP3;P4,C,1.5\n")}) {
        files.observed = {{scratch.write("o.txt", observed)}};
        EXPECT_EQ(hits("P1;P2\nP3;P4\n"), "x: P1;P2 P3;P4 /2; ") << observed;
    }
}

TEST_F(Files, AreReadAlikeFromMemory) {
    MemorySources tables;
    tables.add("de", {{Column::of_texts("gene", {"A", "B", "C", "D"}),
                       Column::of_numbers("log2FoldChange", {2, -1, 1, 1}),
                       Column::of_numbers("padj", {0.01, 0.01, 0.9, NAN})}});
    EXPECT_EQ(describe_hits(load_study({.hits = {{.file = "de", .split = true}}}, tables, terms)),
              "de_up: A /3; de_down: B /3; ");
    EXPECT_EQ(describe_hits(load_study({.hits = {{.file = "de", .top = 1, .rank_by = "log2FoldChange:low"}}},
                                       tables, terms)),
              "de: B /4; ");
}

TEST_F(Files, WarnOfNoBackgroundAndOfLostHits) {
    hits("A\nX\nY\n");
    EXPECT_THAT(remarks(), mentions("no background, so all 8", "Most hits are left out", "x (2 of 3)"));
    hits(deseq2);
    EXPECT_THAT(study.account.warnings, ::testing::IsEmpty());
    EXPECT_THAT(remarks(), mentions("leave the background", "1 with no \"padj\"", "low counts"));
    const ListAccount& account = study.account.lists.at(0);
    EXPECT_EQ(account.rule + "; " + account.background, "padj < 0.05; the rows that were tested");
}

TEST_F(Files, GiveBackgrounds) {
    const std::string two = "experiment,entity\nup,A\ndown,B\n";
    files.backgrounds = {{scratch.write("all.txt", "A\nB\nC\n")}};
    EXPECT_EQ(hits(two), "up: A /3; down: B /3; ");
    EXPECT_EQ(hits(deseq2), "x: A B C /3; ");
    files.backgrounds = {{scratch.write("up.txt", "A\nB\nC\n")}};
    EXPECT_EQ(hits(two), "up: A /3; down: B /8; ");
    files.backgrounds = {{scratch.write("results.csv", deseq2)}};
    EXPECT_EQ(hits(two), "up: A /4; down: B /4; ");
}

}  // namespace
}  // namespace termcover::testing
