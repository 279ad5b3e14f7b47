#include <fmt/core.h>
#include <gmock/gmock.h>

#include <cmath>

#include "support/input_checks.hpp"
#include "support/scratch.hpp"
#include "termcover/enrichment/enrichment.hpp"
#include "termcover/study/load.hpp"

namespace termcover::testing {
namespace {

class Scores : public ::testing::Test {
protected:
    /// Each experiment with its rows, as "name: term p fdr genes;".
    std::string read(const std::string& content, ScoreSource source = {}) {
        source.file = scratch.write("x.txt", content);
        study = load_study({.scores = {source}}, terms);
        std::string text;
        for (const Experiment& experiment : study.experiments) {
            text += (text.empty() ? "" : " ") + experiment.name + ":";
            for (const TermScore& score : experiment.scores) {
                text += fmt::format(" {} {:.3g} ", study.term(score.term).id, std::exp(score.log_p));
                text += score.log_fdr ? fmt::format("{:.3g}", std::exp(*score.log_fdr)) : "-";
                for (const EntityIndex hit : score.hits) {
                    text += " " + study.entities[hit];
                }
                text += ";";
            }
        }
        return text;
    }

    InputError error_of(const std::string& content, const ScoreSource& source = {}) {
        try {
            return InputError("accepted as " + read(content, source));
        } catch (const InputError& error) {
            return error;
        }
    }

    std::shared_ptr<const TermCollection> terms = make_terms({{"GO:1", {"A", "B", "C"}, "DNA-templated life"},
                                                              {"GO:2", {"D", "E", "F"}, "growth"},
                                                              {"GO:3", {"G", "H", "I"}, "rest"},
                                                              {"GO:4", {"J", "K", "L"}, "rest"}});
    Scratch scratch;
    Study study;
};

TEST_F(Scores, OfRankedTestsGoUpAndDownWithTheirLeadingEdges) {
    for (const std::string content :
         {// fgsea, as fwrite saves it
          "pathway\tpval\tpadj\tlog2err\tES\tNES\tsize\tleadingEdge\n"
          "GO:1\t0.01\t0.02\t0.3\t0.8\t2.5\t3\tB|A\nGO:2\t0.03\t0.04\t0.3\t-0.7\t-2\t3\tD\n",
          // fgsea, with its lists as text
          "pathway\tpval\tpadj\tES\tNES\tleadingEdge\nGO:1\t0.01\t0.02\t0.8\t2.5\tc(\"B\", "
          "\"A\")\nGO:2\t0.03\t0.04\t-0.7\t-2\tD\n",
          "pathway\tpval\tpadj\tES\tNES\tleadingEdge\nGO:1\t0.01\t0.02\t0.8\t2.5\tB "
          "A\nGO:2\t0.03\t0.04\t-0.7\t-2\tD\n",
          // GSEApy
          "Name,Term,ES,NES,NOM p-val,FDR q-val,FWER p-val,Tag %,Gene %,Lead_genes\n"
          "prerank,go.gmt__GO:1,0.8,2.5,0.01,0.02,0.5,2/3,4%,B;A\nprerank,go.gmt__growth "
          "(GO:2),-0.7,-2,0.03,0.04,0.5,1/3,9%,D\n",
          // GSEApy before 0.11, whose "genes" are all the members
          "Term,es,nes,pval,fdr,geneset_size,matched_size,genes,ledge_genes\n"
          "GO:1,0.8,2.5,0.01,0.02,3,3,A;B;C,B;A\nGO:2,-0.7,-2,0.03,0.04,3,3,D;E;F,D\n",
          // clusterProfiler's GSEA
          "\"\",ID,Description,setSize,enrichmentScore,NES,pvalue,p.adjust,qvalue,rank,leading_edge,core_"
          "enrichment\n"
          "GO:1,GO:1,life,3,0.8,2.5,0.01,0.02,0.015,7,\"tags=67%, list=4%, signal=60%\",B/A\n"
          "GO:2,GO:2,growth,3,-0.7,-2,0.03,0.04,0.035,9,\"tags=33%, list=9%, signal=30%\",D\n"}) {
        EXPECT_EQ(read(content), "x_up: GO:1 0.01 0.02 A B; x_down: GO:2 0.03 0.04 D;") << content;
        EXPECT_TRUE(study.scores_have_hits);
        EXPECT_EQ(study.experiments.at(1).trend, Trend::down);
        EXPECT_EQ(study.experiments[1].contrast, "x");
        EXPECT_EQ(study.experiments[1].scores.at(0).nes, -2);
    }
}

TEST_F(Scores, OfOverRepresentationBringTheirHits) {
    for (const std::string content :
         {// clusterProfiler
          "ID\tDescription\tGeneRatio\tBgRatio\tpvalue\tp.adjust\tqvalue\tgeneID\tCount\nGO:1\tlife\t2/5\t3/"
          "12\t0.01\t0.9\t0.8\tA/B\t2\n",
          // Enrichr
          "Term\tOverlap\tP-value\tAdjusted P-value\tOld P-value\tOld Adjusted P-value\tOdds Ratio\tCombined "
          "Score\tGenes\n"
          "Life (GO:1)\t2/3\t0.01\t0.9\t0\t0\t9\t55\tA;B\n",
          // Enrichr through GSEApy
          "Gene_set\tTerm\tOverlap\tP-value\tAdjusted P-value\tGenes\nGO_2023\tLife "
          "(GO:1)\t2/3\t0.01\t0.9\tA;B\n",
          // GOATOOLS, with a depleted term
          "# "
          "GO\tNS\tenrichment\tname\tratio_in_study\tratio_in_pop\tp_uncorrected\tdepth\tstudy_count\tp_"
          "bonferroni\tp_fdr_bh\tstudy_items\n"
          "..GO:1\tBP\te\tlife\t2/5\t3/12\t0.01\t2\t2\t1\t0.9\tA, "
          "B\n.GO:2\tBP\tp\tgrowth\t0/5\t3/12\t1e-5\t1\t0\t1e-4\t1e-4\t\n",
          // DAVID
          "Category\tTerm\tCount\t%\tPValue\tGenes\tBonferroni\tBenjamini\tFDR\nGOTERM_BP\tGO:1~"
          "life\t2\t40\t0.01\tA, B\t1\t0.9\t12.5\n"}) {
        EXPECT_EQ(read(content), "x: GO:1 0.01 0.9 A B;") << content;
        EXPECT_EQ(study.experiments.at(0).trend, Trend::none);
    }
}

TEST_F(Scores, OfGProfilerAreAdjustedAlready) {
    for (const std::string content :
         {"source,term_name,term_id,highlighted,adjusted_p_value,negative_log10_of_adjusted_p_value,term_"
          "size,query_size,"
          "intersection_size,effective_domain_size,intersections\nGO:BP,life,GO:1,true,0.01,2,3,5,2,12,\"A,"
          "B\"\n",
          "query\tsignificant\tp_value\tterm_size\tterm_id\tsource\tterm_name\teffective_domain_"
          "size\tintersection\n"
          "query_1\tTRUE\t0.01\t3\tGO:1\tGO:BP\tlife\t12\tA,B\n",
          "source\tnative\tname\tp_value\teffective_domain_size\tquery\tintersections\nGO:BP\tGO:1\tlife\t0."
          "01\t12\tquery_1\t['A', 'B']\n"}) {
        EXPECT_EQ(read(content), "x: GO:1 0.01 0.01 A B;") << content;
    }
}

TEST_F(Scores, OfCameraGoUpAndDown) {
    const std::string camera =
        "\"\",NGenes,Direction,PValue,FDR\nGO:1,3,Down,0.01,0.02\nGO:2,3,Up,0.03,0.04\n";
    EXPECT_EQ(read(camera), "x_up: GO:2 0.03 0.04; x_down: GO:1 0.01 0.02;");
    EXPECT_FALSE(study.scores_have_hits);
    EXPECT_EQ(read(camera, {.split = false}), "x: GO:1 0.01 0.02; GO:2 0.03 0.04;");
    EXPECT_EQ(read(camera, {.where = {"Direction == Down"}}), "x: GO:1 0.01 0.02;");
    EXPECT_EQ(study.experiments.at(0).trend, Trend::down);
    EXPECT_THAT(study.account.notes, ::testing::Contains(mentions("\"where\": 1")));
    EXPECT_EQ(read("term,p,change\nGO:1,0.1,-3\n", {.split_by = "change"}), "x_up: x_down: GO:1 0.1 -;");
    EXPECT_EQ(error_of("term,p\nGO:1,0.1\n", {.split = true}).key(), "scores.split_by");
}

TEST_F(Scores, OfGseaBoundAPermutationPOfZero) {
    EXPECT_EQ(read("NAME\tGS<br> follow link to MSigDB\tGS DETAILS\tSIZE\tES\tNES\tNOM p-val\tFDR "
                   "q-val\tFWER p-val\tRANK AT MAX\tLEADING EDGE\t\n"
                   "GOBP_DNA_TEMPLATED_LIFE\tlink\tDetails ...\t3\t-0.8\t-2.5\t0.0\t0.0\t0.0\t7\ttags=67%, "
                   "list=4%, signal=60%\t\n"
                   "GROWTH%GO%GO:2\tlink\t\t3\t-0.7\t-2\t0.0\t0.31\t0.9\t9\ttags=33%, list=9%, signal=30%\t\n"
                   "GO:3\tlink\t\t3\t-0.7\t-2\t0.0012\t0.4\t0.9\t9\ttags=33%, list=9%, signal=30%\t\n"
                   "GO:4\tlink\t\t3\t-0.7\t---\t---\t1.0\t0.0\t9\ttags=33%, list=9%, signal=30%\t\n"),
              "x: GO:1 0.0006 0.001; GO:2 0.0006 0.31; GO:3 0.0012 0.4;");
    EXPECT_EQ(study.experiments.at(0).trend, Trend::down);
    EXPECT_FALSE(study.scores_have_hits);
}

TEST_F(Scores, OfTopGoMayBeBounds) {
    const std::string header = "GO.ID\tTerm\tAnnotated\tSignificant\tExpected\t";
    EXPECT_EQ(read(header + "classicFisher\nGO:1\tDNA-templ...\t3\t2\t0.5\t< 1e-30\n"), "x: GO:1 1e-30 -;");
    const std::string two = header + "Rank in classic\tclassic\telim\nGO:1\tlife\t3\t2\t0.5\t1\t0.01\t0.02\n";
    const Advice advice = error_of(two).advice().at(0);
    EXPECT_EQ(advice.key, "scores.p_column");
    EXPECT_EQ(read(two, {.p_column = advice.value}), "x: GO:1 0.01 -;");
}

TEST_F(Scores, WithNoFdrAreCorrectedForEveryTerm) {
    const auto fdr = [&] {
        return std::exp(enrich(study, {.min_size = 1}).test(TermIndex(0), ExperimentIndex(0)).log_fdr);
    };
    read("term,p\nGO:1,0.01\n");
    EXPECT_NEAR(fdr(), 0.04, 1e-12);
    read("term,p,padj\nGO:1,0.01,0.9\n");
    EXPECT_NEAR(fdr(), 0.9, 1e-12);
    read("term,p,padj\nGO:1,0.01,0.9\n", {.fdr_column = "none"});
    EXPECT_NEAR(fdr(), 0.04, 1e-12);
}

TEST_F(Scores, KeepTinyAndMissingValues) {
    read("term,p\nGO:1,0\nGO:2,2e-400\nGO:3,NA\n");
    const auto& scores = study.experiments.at(0).scores;
    EXPECT_NEAR(scores.at(0).log_p, -400 * std::log(10), 1e-9);
    EXPECT_NEAR(scores.at(1).log_p, std::log(2) - 400 * std::log(10), 1e-9);
    EXPECT_EQ(scores.at(2).log_p, 0);
    EXPECT_THAT(error_of("").what(), mentions("x.txt", "empty"));
    EXPECT_THAT(error_of("term,p\nGO:1,1.5\n").what(), mentions(":2", "probability"));
}

TEST_F(Scores, OfSeveralExperimentsAreNeverPooled) {
    EXPECT_EQ(read("Cluster,ID,pvalue\nb,GO:1,0.1\na,GO:1,0.2\n"), "b: GO:1 0.1 -; a: GO:1 0.2 -;");
    const std::string table = "size,tissue,term,p\n3,gut,GO:1,0.1\n4,gut,GO:2,0.2\n2,skin,GO:1,0.3\n";
    const InputError error = error_of(table);
    EXPECT_EQ(error.line(), 4U);
    EXPECT_EQ(error.key(), "scores.group_column");
    EXPECT_EQ(read(table, {.group_column = error.advice().at(0).value}),
              "gut: GO:1 0.1 -; GO:2 0.2 -; skin: GO:1 0.3 -;");
    EXPECT_THAT(error_of("term,p,NES\nGO:1,0.5,1\nGO:1,0.5,-1.5\n").what(), mentions(":3", "line 2"));
    EXPECT_EQ(read("term,p\nGO:1,0.5\nterm,p\nGO:1,0.5\n"), "x: GO:1 0.5 -;");
}

TEST_F(Scores, TakeTheColumnThatNamesTheTerms) {
    EXPECT_EQ(read("ID,Description,pvalue\nk1,growth,0.1\nk2,rest,0.2\nk3,other,0.3\n"), "x: GO:2 0.1 -;");
    const auto& dropped = study.account.lists.at(0).dropped;
    EXPECT_EQ(dropped.at(0).reason, DropReason::unknown_term);
    EXPECT_EQ(dropped.at(1).reason, DropReason::ambiguous);
    const InputError error = error_of("term,p\nhsa04110,0.1\n");
    EXPECT_THAT(error.what(), mentions("x.txt", "hsa04110", "GO:1"));
    EXPECT_EQ(error.key(), "terms");
}

TEST_F(Scores, SetAsideGenesOfAnotherKind) {
    const std::string table = "ID,pvalue,geneID\nGO:1,0.1,5001/5002\n";
    EXPECT_EQ(read(table), "x: GO:1 0.1 -;");
    EXPECT_FALSE(study.scores_have_hits);
    EXPECT_THAT(study.account.warnings, ::testing::Contains(mentions("x.txt", "5001")));
    read(table, {.gene_column = "none"});
    EXPECT_TRUE(study.account.warnings.empty());
}

}  // namespace
}  // namespace termcover::testing
