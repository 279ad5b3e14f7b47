#include "support/study_files.hpp"
#include "support/zip_file.hpp"

// Tables in the shapes that supplements and tools' own exports have.

namespace termcover::testing {
namespace {

using ::testing::IsEmpty;

TEST_F(Files, OfScanpyOnScaledDataFollowTheScores) {
    const std::string markers =
        "group,names,scores,logfoldchanges,pvals,pvals_adj\n"
        "0,A,9,,0,0\n0,B,-9,-2,0,0\n0,C,0.1,,0.9,1\n";
    EXPECT_EQ(hits(markers), "0: A /3; ");
    EXPECT_EQ(hits(markers, {.split = true}), "0_up: A /3; 0_down: B /3; ");
    EXPECT_EQ(hits(markers, {.where = {"logfoldchanges < 0"}, .background = "rows"}), "0: B /3; ");
}

TEST_F(Files, OfMageckMleHaveOneExperimentForEachBeta) {
    const std::string table =
        "Gene,sgRNA,a|beta,a|z,a|p-value,a|fdr,a|wald-p-value,a|wald-fdr,b|beta,b|z,b|p-value,b|fdr,b|wald-p-"
        "value,b|wald-fdr\n"
        "A,4,-1,-5,0,0.01,0,0.01,0,0,1,1,0,0.01\nB,4,0,0,1,1,0,0.01,1,5,0,0.01,1,1\n";
    EXPECT_EQ(hits(table), "a: A /2; b: B /2; ");
    EXPECT_EQ(hits(table, {.split = true}), "a_up: /2; a_down: A /2; b_up: B /2; b_down: /2; ");
    EXPECT_THAT(study.account.warnings, IsEmpty());
}

TEST_F(Files, OfPerseusKeepTheColumnsOfTheProgramThatMeasured) {
    EXPECT_EQ(hits("C: Student's T-test Significant a_b\tC: Student's T-test significant\tC: Reverse\t"
                   "N: Student's T-test Difference a_b\tT: Protein.Group\tT: Genes\n"
                   "+\ta_b\t\t1\tP1\tA\n\t\t\t0\tP2\tB\n+\ta_b\t+\t1\tP3\tC\n"),
              "a_b: P1 /2; ");
    EXPECT_THAT(study.account.warnings, IsEmpty());
}

TEST_F(Files, OfProteomeDiscovererAreNamedWithoutBrackets) {
    EXPECT_EQ(hits("Gene Symbol\tAbundance Ratio: (a) / (b)\tAbundance Ratio Adj. P-Value: (a) / (b)\t"
                   "Abundance Ratio Variability [%]: (a) / (b)\nA\t0.5\t0.01\t20\nB\t1\t0.9\t20\n",
                   {.split = true}),
              "a / b_up: /2; a / b_down: A /2; ");
    EXPECT_THAT(study.account.warnings, IsEmpty());
}

TEST_F(Files, OfOldSeuratNeedARuleOnTheRawPValues) {
    const std::string markers = "p_val,avg_diff,pct.1,pct.2,gene\n0,1,1,0,A\n0,-1,0,1,B\n";
    EXPECT_THAT(advice_on(markers), mentions("hits.where=p_val < 0.05"));
    EXPECT_EQ(hits(markers, {.where = {"p_val < 0.05"}}), "x: A /8; ");
}

TEST_F(Files, OfATestWithNoEffectTakeItsAdjustedPValues) {
    EXPECT_EQ(hits("padj,pvalue,stat,baseMean,Symbol\n0.01,0,30,9.5,A\n0.9,0.9,1,9.5,B\n"), "x: A /2; ");
}

TEST_F(Files, TakeALogarithmByItsNameThoughNoValueIsNegative) {
    EXPECT_EQ(hits("gene,fold change vs mock (log2),FDR\nA,0.5,0.01\nB,0,0.9\n", {.split = true}),
              "x_up: A /2; x_down: /2; ");
}

TEST_F(Files, AreReadAlikeWhateverTheRowNamesAreCalled) {
    for (const std::string name : {"", "X", "...1", "Unnamed: 0"}) {
        EXPECT_EQ(hits(name + ",ensembl,logFC,FDR,symbol\n1,r1,1,0,A\n2,r2,0,1,B\n"), "x: r1 /2; ") << name;
        EXPECT_EQ(hits(name + ",logFC,FDR\nA,1,0\nB,0,1\n"), "x: A /2; ") << name;
    }
}

TEST_F(Files, TakeTheNamesOfContrastsFromTheRowAboveTheHeader) {
    EXPECT_EQ(
        hits(
            "Table S2. Changes in time\n,6 h,,24 h,\ngene,logFC,FDR,logFC,FDR\nA,1,0.01,0,1\nB,0,1,1,0.01\n"),
        "6 h: A /2; 24 h: B /2; ");
    EXPECT_THAT(refusal_of("Table S2\ngene,logFC,FDR,logFC,FDR\nA,1,0.01,0,1\n"),
                mentions("both called \"FDR\""));
}

TEST_F(Files, TakeAdjustedPValuesByAnyUsualName) {
    for (const std::string name : {"q", "BH", "BH adjusted p-value", "False discovery rate", "FDR P-val",
                                   "FDR step up", "p_adj.loc"}) {
        EXPECT_EQ(hits("gene,logFC,p," + name + "\nA,1,0,0.01\nB,1,0.01,0.2\nC,0,1,1\n"), "x: A /3; ")
            << name;
    }
}

TEST_F(Files, TakeTheFlagOfAVolcanoPlot) {
    EXPECT_EQ(hits("Significant\t-Log(P-value)\tDifference\tProtein IDs\tMajority protein IDs\tGene names\n"
                   "+\t5\t-2\tP1\tP1\tA\n\t0\t0\tP2\tP2\tB\n",
                   {.split = true}),
              "x_up: /2; x_down: P1 /2; ");
}

TEST_F(Files, KeepTheirPresetWhenRHasRenamedTheColumns) {
    EXPECT_EQ(hits("id,neg.fdr,neg.lfc,pos.fdr,pos.lfc\nA,0.01,-2,1,-2\nB,1,2,0.01,2\n", {.split = true}),
              "x_down: A /2; x_up: B /2; ");
}

TEST_F(Files, ThatShareTheNamesOfClustersAreToldApartByTheirOwn) {
    const std::string header = "gene,logFC,FDR,cluster\n";
    files.hits = {{scratch.write("control.csv", header + "A,1,0,T\nB,0,1,T\n")},
                  {scratch.write("treated.csv", header + "A,0,1,T\nB,1,0,T\nC,0,1,T\n")}};
    EXPECT_EQ(describe_hits(load_study(files, terms)), "control_T: A /2; treated_T: B /3; ");
}

TEST_F(Files, AreNotSplitAtTheSpacesOfLongNames) {
    EXPECT_EQ(hits("Gene Symbol,Protein FDR of the Sample Group,Found by Gene ID in List,logFC,padj\n"
                   "A,very high,a b,1,0.01\nB,very high,a b,0,1\n"),
              "x: A /2; ");
}

TEST_F(Files, MayHaveAContrastCalledB) {
    EXPECT_EQ(hits("gene,A_logFC,A_FDR,B_logFC,B_FDR\nA,1,0.01,0,1\nB,0,1,1,0.01\n"), "A: A /2; B: B /2; ");
}

TEST_F(Files, FlagContaminantsInAnyLetterCase) {
    EXPECT_EQ(hits("gene,logFC,FDR,Contaminant\nA,1,0,false\nB,0,1,false\nC,1,0,true\n"), "x: A /2; ");
}

TEST_F(Files, SayWhyNoRowIsLeft) {
    EXPECT_THAT(refusal_of("gene,logFC,FDR\n,1,0\n,0,1\n"), mentions("column \"gene\"", "having no id"));
    EXPECT_THAT(refusal_of("gene,logFC,FDR\nA,1,0\n", {.keep = {"FDR > 1"}}),
                mentions("failing \"FDR > 1\""));
}

TEST_F(Files, LoseARowOfTotals) {
    EXPECT_EQ(hits("gene,logFC,FDR\nA,1,0\nB,0,1\nTotal,1,0\n"), "x: A /2; ");
    EXPECT_THAT(remarks(), mentions("that sum the table up: 1"));
    terms = make_terms({{"T", {"A", "SUM"}}});
    EXPECT_EQ(hits("gene,logFC,FDR\nSUM,1,0\nA,0,1\n"), "x: SUM /2; ");
}

TEST_F(Files, NeedNoSheetWhereTheOthersOnlyExplainIt) {
    const auto sheet = [](const std::string& text) {
        return R"(<w><sheetData><row><c t="inlineStr"><is><t>)" + text +
               "</t></is></c></row></sheetData></w>";
    };
    files.hits = {{write_zip(
        scratch.path() / "x.xlsx",
        {{"xl/workbook.xml",
          R"(<w><sheets><sheet name="Column descriptions" r:id="a"/><sheet name="S1" r:id="b"/></sheets></w>)"},
         {"xl/_rels/workbook.xml.rels", R"(<r><l Id="a" Target="1.xml"/><l Id="b" Target="2.xml"/></r>)"},
         {"xl/1.xml", sheet("B")},
         {"xl/2.xml", sheet("A")}})}};
    EXPECT_EQ(describe_hits(load_study(files, terms)), "x: A /8; ");
}

}  // namespace
}  // namespace termcover::testing
