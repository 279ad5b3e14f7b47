#include <fmt/core.h>

#include "support/study_files.hpp"

namespace termcover::testing {
namespace {

TEST_F(Files, AreReadAsTheirToolsWriteThem) {
    const std::vector<std::array<std::string, 3>> cases{
        {"scanpy",
         "group,names,scores,logfoldchanges,pvals,pvals_adj\n0,A,9,2,0,0\n0,B,-9,-2,0,0\n0,C,0,0,1,1\n1,A,0,"
         "0,1,1\n1,B,9,2,0,0\n",
         "0: A /3; 1: B /2; "},
        {"msstats",
         "Protein,Label,log2FC,Tvalue,pvalue,adj.pvalue,issue\nA,T-C,1,5,0.001,0.01,NA\nB,T-C,0,0,0.9,0.9,"
         "NA\nC,T-C,NA,NA,NA,NA,completeMissing\n",
         "T-C: A /2; "},
        {"sleuth",
         "target_id,ext_gene,pval,qval,b\nt1,A,0,0.01,1\nt2,A,0.9,0.9,0\nt3,B,0.9,0.9,0\nt4,C,NA,NA,NA\n",
         "x: t1 /2; "},
        {"cuffdiff",
         "test_id\tgene\tsample_1\tsample_2\tstatus\tlog2(fold_change)\tp_value\tq_value\nX1\tA,"
         "B\tq1\tq2\tOK\tinf\t0\t0.01\n"
         "X2\tC\tq1\tq2\tOK\t0\t1\t1\nX3\tD\tq1\tq2\tNOTEST\t0\t1\t1\n",
         "q2_q1: X1 /2; "},
        {"saintexpress",
         "Bait\tPrey\tPreyGene\tSaintScore\tBFDR\nN\tP1\tA\t1\t0\nN\tP2\tB\t0\t0."
         "7\nM\tP2\tB\t1\t0\nM\tP3\tC\t0\t0.7\n",
         "N: P1 /2; M: P2 /2; "},
        {"mageck",
         "id\tnum\tneg|fdr\tneg|lfc\tpos|fdr\tpos|lfc\nA\t4\t0.01\t-2\t1\t-2\nB\t4\t1\t2\t0."
         "01\t2\nC\t4\t1\t0\t1\t0\n",
         "x_down: A /3; x_up: B /3; "},
        {"geo2r",
         "ID\tadj.P.Val\tP.Value\tlogFC\tGene.symbol\n1_at\t0.01\t0\t1\tMIR1///A\n2_at\t0.9\t0.9\t0\tB /// "
         "C\n3_at\t0.9\t0.9\t0\t\n",
         "x: 1_at /2; "},
        {"seurat", "p_val,avg_diff,pct.1,p_val_adj,gene\n0,1,1,0,A\n0,-1,1,0,B\n", "x: A /8; "},
        {"perseus",
         "Q-value\tStudent's T-test q-value a_b\tStudent's T-test Difference a_b\tProtein IDs\tGene "
         "names\n0\t0.01\t1\tP1\tA\n0\t0.9\t0\tP2\tB\n",
         "a_b: P1 /2; "},
    };
    for (const auto& [tool, table, expected] : cases) {
        EXPECT_EQ(hits(table), expected) << tool;
        EXPECT_THAT(remarks(), mentions("read as " + tool));
    }
    EXPECT_EQ(hits("gene,padj\nA,0.01\nB,0.9\n", {.preset = "deseq2"}), "x: A /2; ");
    EXPECT_EQ(hits("gene,log2FC,FDR\nA,-1,0.01\nB,1,0.9\n", {.split = true}), "x_up: /2; x_down: A /2; ");
}

TEST_F(Files, PairTheOneTestWithTheOneEffect) {
    EXPECT_EQ(hits("T: Gene name,Ratio virus vs mock,adjusted P\nA,-1,0.01\nB,1,0.9\n", {.split = true}),
              "x_up: /2; x_down: A /2; ");
}

TEST_F(Files, TakeTheSitesOfAProteinAsOneExperiment) {
    EXPECT_EQ(hits("gene,p,scans\nA,0,1\nA,1,1\nA,1,2\nA,1,2\nB,1,2\nB,1,3\nB,1,3\nB,1,3\n",
                   {.where = {"p < 0.05"}}),
              "x: A /2; ");
}

TEST_F(Files, LoseTheirDecoys) {
    files.universe = Universe::observed;
    for (const std::string table :
         {"Protein IDs\tMajority protein IDs\tGene names\tDecoy\nP1\tP1\tA\t\nP2\tP2\tB\t\nP3\tP3\tC\t+\n",
          "Protein\tProtein ID\tEntry Name\tGene\tProtein "
          "Probability\nsp|P1|a\tP1\ta\tA\t1\nsp|P2|b\tP2\tb\tB\t1\ncontam_sp|P3|c\tP3\tc\tC\t1\n"}) {
        files.observed = {{scratch.write("o.txt", table)}};
        EXPECT_EQ(hits("P1\n"), "x: P1 /2; ");
        EXPECT_THAT(remarks(), mentions("decoys or contaminants: 1"));
    }
}

TEST_F(Files, GiveNoHitForAMissingValue) {
    EXPECT_EQ(hits("gene,change\nA,up\nB,no\nC,NA\nD,\n", {.where = {"change != no"}}), "x: A /2; ");
    EXPECT_EQ(hits("gene,weak\nA,\nB,+\n", {.where = {"weak != +"}}), "x: A /2; ");
    EXPECT_EQ(hits("gene,p,note\nA,0,\nB,1,\nC,0,bad\n", {.keep = {"note != bad"}, .where = {"p < 0.05"}}),
              "x: A /2; ");
    EXPECT_THAT(remarks(), mentions("for failing \"note != bad\": 1"));
}

TEST_F(Files, KeepMarkersPositiveUnderAStricterRule) {
    const std::string markers = "avg_log2FC,pct.1,p_val_adj,gene\n1,1,0.001,A\n-1,1,0.001,B\n1,1,0.02,C\n";
    EXPECT_EQ(hits(markers, {.where = {"p_val_adj < 0.01"}}), "x: A /8; ");
    EXPECT_EQ(hits(markers, {.top = 1, .rank_by = "p_val_adj:low"}), "x: A /8; ");
    EXPECT_EQ(hits(markers, {.where = {"avg_log2FC < 0"}}), "x: B /8; ");
}

TEST_F(Files, MirrorAnOrderOnlyIfItHasTheEffectsSign) {
    const std::string table = "gene,score,t,effect\nA,-1,5,1\nB,-9,1,1\nC,-1,-1,-1\nD,-9,-5,-1\n";
    EXPECT_EQ(hits(table, {.top = 1, .rank_by = "score:high", .split_by = "effect"}),
              "x_up: A /4; x_down: C /4; ");
    EXPECT_EQ(hits(table, {.top = 1, .rank_by = "t:high", .split_by = "effect"}),
              "x_up: A /4; x_down: D /4; ");
}

TEST_F(Files, AreNoBackgroundOnceCutAtAnyThreshold) {
    std::string by_change = "gene,log2FoldChange,pvalue,padj\n";
    for (char gene = 'A'; gene <= 'J'; ++gene) {
        by_change += fmt::format("{},{}1.{},{},{}\n", gene, gene % 2 == 0 ? "-" : "", gene - 'A',
                                 gene < 'C' ? 0 : 0.9, gene < 'C' ? 0 : 0.9);
    }
    for (const std::string& table :
         {by_change, std::string("gene,log2FoldChange,padj\nA,1,0.01\nB,1,0.01\nC,1,0.09\n"),
          std::string("gene,log2FoldChange,pvalue,padj\nA,1,0,0.01\nB,1,0,0.01\nC,1,0.04,0.6\n")}) {
        EXPECT_THAT(advice_on(table), mentions("hits.background=universe")) << table;
        EXPECT_EQ(hits(table, {.background = "universe"}), "x: A B /8; ");
    }
}

TEST_F(Files, TakeTheColumnOfIdsThatMatches) {
    EXPECT_EQ(hits("rank,what,official,p\n1,a kinase,A,0\n2,a pump,B,1\n", {.where = {"p < 0.05"}}),
              "x: A /2; ");
    EXPECT_EQ(hits("id,mine,logFC,FDR\nr1,A,1,0\nr2,B,1,1\n"), "x: r1 /2; ");
    EXPECT_EQ(study.entity_labels.front(), "A");
}

TEST_F(Files, NeverPoolContrasts) {
    const auto table = [](const std::string& column) {
        // The second contrast starts long after the rows that the format is recognised from.
        std::string text = "gene,p," + column + "\nA,0,one\nB,1,one\n";
        for (const char* contrast : {"one", "two"}) {
            for (int row = 0; row < 1500; ++row) {
                text += fmt::format("n{},1,{}\n", row, contrast);
            }
        }
        return text + "A,1,two\nB,0,two\n";
    };
    ListSource source{.where = {"p < 0.05"}};
    terms = make_terms({{"T", {"A", "B"}}});
    EXPECT_EQ(hits(table("condition"), source), "one: A /2; two: B /2; ");
    EXPECT_EQ(advice_on(table("setting"), source), "hits.group_column=setting hits.pool=true ");
    EXPECT_EQ(hits(table("setting"), {.group_column = "setting", .where = source.where}),
              "one: A /2; two: B /2; ");
    EXPECT_EQ(hits(table("setting"), {.pool = true, .where = source.where}), "x: A B /2; ");
    EXPECT_EQ(hits(table("contrast"), {.where = {"p < 0.05", "contrast == two"}}), "two: B /2; ");
    EXPECT_EQ(hits("gene,p,group\nA,0,up\nB,1,same\n", source), "x: A /2; ");
    EXPECT_EQ(hits("gene,p,cluster,time\nA,0,T,1\nB,1,T,1\nA,1,T,2\nB,0,T,2\n", source),
              "T_1: A /2; T_2: B /2; ");
}

TEST_F(Files, GiveAnExperimentForEachPairOfColumns) {
    const std::string rows = "\nA,2,0.01,0.5,0.9\nB,0.5,0.01,NA,NA\nC,1.1,0.9,0.2,0.01\nD,1,0.9,1,0.9\n";
    const std::string expected = "z_up: A /4; z_down: B /4; a_up: /3; a_down: C /3; ";
    for (const std::string header :
         {"gene,Ratio z,FDR z,Ratio a,FDR a", "name,z_ratio,z_p.adj,a_ratio,a_p.adj",
          "Gene,Abundance Ratio: (z),Abundance Ratio Adj. P-Value: (z),Abundance Ratio: (a),Abundance Ratio "
          "Adj. P-Value: (a)"}) {
        EXPECT_EQ(hits(header + rows, {.split = true}), expected) << header;
    }
    EXPECT_EQ(hits("gene,logFC_z,adj.P.Val_z,logFC_a,adj.P.Val_a" + rows), "z: A B /4; a: C /3; ");

    const std::string raw = "gene,Ratio z,P value,Ratio a,P value a" + rows;
    EXPECT_THAT(advice_on(raw), mentions("hits.where=P value {} < 0.05"));
    EXPECT_EQ(hits(raw, {.where = {"P value {} < 0.05"}, .split_by = "Ratio {}"}), expected);
    EXPECT_THAT(remarks(), mentions("\"P value\" names no experiment", "\"Ratio z\""));
    EXPECT_EQ(hits(raw, {.where = {"P value a < 0.05"}, .split = true}), "x_up: /3; x_down: C /3; ");
    EXPECT_EQ(hits("gene,Ratio z,P vaule z,Ratio a,P value a" + rows, {.where = {"P value {} < 0.05"}}),
              "a: C /3; ");
    EXPECT_THAT(remarks(), mentions("\"Ratio z\" is left out"));
}

}  // namespace
}  // namespace termcover::testing
