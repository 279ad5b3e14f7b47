#include <random>
#include <set>

#include "termcover/study/load.hpp"
#include "terms/terms_fixture.hpp"

namespace termcover::testing {
namespace {

TEST_F(Terms, AreNotHits) {
    EXPECT_THAT(refusal_of("a.csv", ",log2FoldChange,padj\nA,1,0.1\nB,2,0.2\n"),
                mentions("deseq2", "\"hits\""));
    std::string list;
    for (int gene = 0; gene < 30; ++gene) {
        list += "G" + std::to_string(gene) + "\n";
    }
    EXPECT_THAT(refusal_of("a.txt", list), mentions("plain list", "\"hits\""));
}

TEST_F(Terms, GiveEachProducersGmtACleanIdAndName) {
    EXPECT_EQ(read("a.gmt", "HALLMARK_X\thttp://a.org/x\tB\tA\tNA\tA\t\t\n"), "HALLMARK_X||A B NA; ");
    EXPECT_EQ(read("a.gmt", "MYC_V2\thttps://a.org/MYC_V2\tA\n"), "MYC_V2||A; ");
    EXPECT_EQ(read("a.gmt", "Cell death\tR-HSA-12\tA\tgag\n"), "R-HSA-12|Cell death|A gag; ");
    EXPECT_EQ(read("a.gmt", "Death%WikiPathways_2020%WP23%Homo sapiens\thttp://a.org\t1\t2\n"),
              "WP23|Death|1 2; ");
    EXPECT_EQ(read("a.gmt", "DEATH%GO%GO:01\tdeath\tA\t\rLIFE%GO%GO:02\tlife\tB"),
              "GO:01|death|A; GO:02|life|B; ");
    EXPECT_EQ(read("a.gmt", "X%IOB%X\t\tA\nX%NETPATH%X\t\tB\n"), "X%IOB%X|X|A; X%NETPATH%X|X|B; ");
    EXPECT_EQ(read("a.gmt", "cell death (GO:01)\t\tA\tARG5,6\n"), "GO:01|cell death|A ARG5,6; ");
    EXPECT_EQ(read("a.txt", "DNA repair_Homo sapiens_R-HSA-7\t\tA,1.0\tB,1.0\t\n"),
              "R-HSA-7|DNA repair|A B; ");
    EXPECT_EQ(read("a.txt", "\"Up, down\",R-HSA-1,A,B\nLeft,R-HSA-2,C,,\n"),
              "R-HSA-1|Up, down|A B; R-HSA-2|Left|C; ");
}

TEST_F(Terms, ComeFromSetFilesThatPeopleWrote) {
    EXPECT_EQ(read("a.gmt", "id\tname\tgenes\nT1\tna\tA,B\nT2\tna\tARG5,6\n"), "T1||A B; T2||ARG5,6; ");
    EXPECT_EQ(read("a.txt", "T1\tT2\tT3\nna\tna\tna\nA\tB\tC\n"), "T1||A; T2||B; T3||C; ");
    EXPECT_THAT(refusal_of("a.txt", "GO:1\tA\tlife\nGO:2\tB\tdeath\nGO:1\tC\tlife\n"),
                mentions("gene_column"));
}

TEST_F(Terms, NeverLoseAFirstGeneInSilence) {
    EXPECT_EQ(read("a.gmt", "T1\tA\tB\tC\nT2\tB\tA\n"), "T1||A B C; T2||A B; ");
    EXPECT_THAT(loaded->notes.at(0), mentions("no descriptions"));
    EXPECT_EQ(read("a.gmt", "T1\tTP53\tB\n"), "T1|TP53|B; ");
    EXPECT_THAT(loaded->notes.at(0), mentions("TP53", "may be a gene"));
    EXPECT_EQ(read("a.gmt", "T1\tTP53\tB\n", {.descriptions = false}), "T1||B TP53; ");
}

TEST_F(Terms, ComeFromGmx) {
    for (const std::string descriptions : {"na\tna\n", "-666\t-666\n", "\t\n", "\nna\tna\n"}) {
        EXPECT_EQ(read("a.gmx", "T1\tT2\n" + descriptions + "A\tNA\n\tC"), "T1||A; T2||C NA; ");
    }
}

TEST_F(Terms, ComeFromTables) {
    for (const std::string content :
         {"go_id\tgene_id\nGO:01\tA\nGO:01\tB\nGO:02\tB\n", "GO:02,B\nGO:01,B\nGO:01,A\nGO:01,NA\n",
          "A\tGO:01\nB\tGO:01, GO:02\n", "A\tGO:01\nB\tGO:01;GO:02;GO:02\n",
          "## e\n#query\tseed_ortholog\tGOs\nA\tx\tGO:01\nB\tx\tGO:01,GO:02\nC\tx\t-\n## 3\n"}) {
        EXPECT_EQ(read("a.txt", content), "GO:01||A B; GO:02||B; ") << content;
    }
    EXPECT_EQ(read("a.csv", "term,gene\n\"up, down\",A;B\n"), "up, down||A B; ");
    EXPECT_EQ(
        read("a.tsv", "GO:01\tA\n", {.names = scratch.write("names.tsv", "go_id\tTerm\nGO:01\tlife\n")}),
        "GO:01|life|A; ");
    EXPECT_THAT(refusal_of("a.tsv", "red\tA\nblue\tB\n"), mentions("term_column"));
    EXPECT_EQ(read("a.tsv", "red\tA\nblue\tB\n", {.term_column = "1"}), "blue||B; red||A; ");
}

TEST_F(Terms, NeedOneOrganism) {
    const std::string corum =
        "ComplexID\tComplexName\tOrganism\tGO ID\tsubunits(Gene "
        "name)\n1\tpair\tHuman\tGO:1\tA;B\n2\tother\tRat\tNone\tC\n";
    EXPECT_THAT(refusal_of("c.txt", corum), mentions("\"Human\", \"Rat\"", "\"organism\""));
    EXPECT_THAT(refusal_of("c.txt", corum, {.organism = "yak"}), mentions("yak", "\"Human\", \"Rat\""));
    EXPECT_EQ(read("c.txt", corum, {.organism = "human"}), "1|pair|A B; ");
    EXPECT_EQ(loaded->filters.at(0).terms, 1);
    EXPECT_EQ(read("r.txt",
                   "7\tR-HSA-1\thttp://r\tlife\tTAS\tHomo sapiens\n8\tR-HSA-1\thttp://r\tlife\tHomo sapiens\n"
                   "9\tR-MMU-1\thttp://r\tlife\tIEA\tMus musculus\n",
                   {.organism = "Homo sapiens"}),
              "R-HSA-1|life|7 8; ");
    EXPECT_EQ(read("gene2go",
                   "#tax_id\tGeneID\tGO_ID\tEvidence\tQualifier\tGO_term\tCategory\n1\t7\tGO:"
                   "1\tIEA\tenables\tlife\tFunction\n"
                   "1\t8\tGO:1\tIEA\tNOT "
                   "enables\tlife\tFunction\n2\t9\tGO:1\tIEA\tenables\tlife\tFunction\n1\t7\tGO:2\tIEA\t-"
                   "\tsize\tProcess\n",
                   {.organism = "1", .namespaces = {"MF"}}),
              "GO:1|life|7; ");
}

TEST_F(Terms, ArePropagatedOverTheOntology) {
    const std::string gaf = "!gaf-version: 2.2\n" + gaf_row("A", "GO:22") +
                            gaf_row("B", "GO:3", "enables", "IEA") + gaf_row("C", "GO:4") +
                            gaf_row("D", "GO:5") + gaf_row("E", "GO:6") +
                            gaf_row("F", "GO:3", "NOT|enables") + gaf_row("G", "GO:9");
    EXPECT_EQ(read("a.txt", gaf, {.ontology = ontology()}),
              "GO:1|root|A B D; GO:2||A B D; GO:3||B D; GO:4||C; ");
    EXPECT_THAT(loaded->genes, ::testing::ElementsAre("A", "B", "C", "D"));
    EXPECT_EQ(
        read("a.gaf", gaf,
             {.exclude_evidence = {"iea"}, .ontology = ontology(), .regulates = true, .namespaces = {"BP"}}),
        "GO:1|root|A C D; GO:2||A C D; GO:4||C; ");
    EXPECT_EQ(read("a.gaf", gaf, {.gene_column = "2", .evidence = {"IEA"}}), "GO:3||IDB; ");
    EXPECT_THAT(refusal_of("a.gaf", gaf + "DB\tIDH\tH\t\tGO:1"), mentions("a.gaf:9", "whole GAF row"));
}

TEST_F(Terms, NameTheirObsoleteTerms) {
    read("a.gaf", gaf_row("D", "GO:5") + gaf_row("E", "GO:6"), {.ontology = ontology()});
    EXPECT_THAT(loaded->notes,
                ::testing::ElementsAre(mentions("left out: \"GO:6\""), mentions("replace them: \"GO:5\"")));
    ASSERT_EQ(loaded->filters.back().filter, "obsolete");
    EXPECT_EQ(loaded->filters.back().terms, 1);
}

TEST_F(Terms, FollowNoEdgeThatHoldsOnlyInSomeContext) {
    const auto obo =
        scratch.write("m.obo",
                      "[Term]\nid: X:1\nname: cyclo{3}ring {source=\"PMID:1\"} ! a remark\n"
                      "is_a: X:2 {source=\"a\"}\nis_a: X:3 {gci_relation=\"part_of\", gci_filler=\"T:1\"}\n"
                      "relationship: part_of X:3 {gci_filler=\"T:1\", gci_relation=\"part_of\"}\n"
                      "[Term]\nid: X:2\nname: \"big\\Wring\\, {2}\n[Term]\nid: X:3\n");
    EXPECT_EQ(read("a.gmt", "X:1\t\tA\n", {.ontology = obo}), "X:1|cyclo{3}ring|A; X:2|\"big ring, {2}|A; ");
}

TEST_F(Terms, KeepTheReleasesThatTheirFilesState) {
    const auto obo =
        scratch.write("go.obo", "data-version: releases/2024-01-17\nontology: go\n\n[Term]\nid: GO:1\n");
    read("a.gaf",
         "!gaf-version: 2.2\n!generated-by: GOC\n!date-generated: 2024-02-03T10:15\n" + gaf_row("A", "GO:1"),
         {.ontology = obo});
    EXPECT_THAT(loaded->releases, ::testing::ElementsAre("Gene Ontology release 2024-01-17",
                                                         "annotations generated 2024-02-03"));
}

TEST_F(Terms, WarnEachStudyWhenAGafHasNoOntology) {
    const auto warnings = [&] { return make_study(loaded, {.hits = {{"x", {"A"}}}}).account.warnings; };
    const auto is_unpropagated = ::testing::Contains(::testing::HasSubstr("a.gaf are not propagated"));
    const std::string gaf = gaf_row("A", "GO:1") + gaf_row("B", "GO:1");
    read("a.gaf", gaf);
    EXPECT_THAT(warnings(), is_unpropagated);
    read("a.gaf", gaf, {.ontology = scratch.write("go.obo", "[Term]\nid: GO:1\n")});
    EXPECT_THAT(warnings(), ::testing::Not(is_unpropagated));
}

TEST_F(Terms, ComeFromGene2goWithAnOntology) {
    EXPECT_EQ(read("gene2go",
                   "#tax_id\tGeneID\tGO_ID\tEvidence\tQualifier\tGO_term\tPubMed\tCategory\n"
                   "1\t7\tGO:3\tIEA\tenables\tx\t-\tFunction\n1\t8\tGO:2\tIDA\tinvolved_in\ty\t12\tProcess\n"
                   "2\t9\tGO:2\tIDA\tinvolved_in\ty\t-\tProcess\n",
                   {.organism = "1", .ontology = ontology(), .namespaces = {"BP"}}),
              "GO:1|root|7 8; GO:2||7 8; ");
}

TEST_F(Terms, RefuseACycle) {
    const auto obo = scratch.write("c.obo",
                                   "[Term]\nid: GO:0\n[Term]\nid: GO:1\nis_a: GO:2\nis_a: GO:0\n[Term]\nid: "
                                   "GO:2\nrelationship: part_of GO:1\n");
    EXPECT_THAT(refusal_of("a.gaf", gaf_row("A", "GO:1"), {.ontology = obo}),
                mentions("\"GO:1\", \"GO:2\" form a cycle"));
}

TEST_F(Terms, HoldTheGenesOfAllDescendantsInRandomOntologies) {
    std::mt19937 random(1);
    std::vector<std::set<std::string>> ancestors(200);
    std::string obo;
    std::string direct;
    std::string closed;
    for (std::size_t term = 0; term < ancestors.size(); ++term) {
        const std::string id = "GO:" + std::to_string(term);
        obo.append("[Term]\nid: ").append(id).append("\n");
        ancestors[term].insert(id);
        for (std::size_t edges = term == 0 ? 0 : random() % 4; edges > 0; --edges) {
            const std::size_t parent = random() % term;
            obo += "is_a: GO:" + std::to_string(parent) + "\n";
            ancestors[term].insert(ancestors[parent].begin(), ancestors[parent].end());
        }
        const std::string gene = "g" + std::to_string(random() % 150);
        direct += gaf_row(gene, id);
        for (const std::string& ancestor : ancestors[term]) {
            closed += gaf_row(gene, ancestor);
        }
    }
    EXPECT_EQ(read("a.gaf", direct, {.ontology = scratch.write("r.obo", obo)}), read("b.gaf", closed));
}

TEST_F(Terms, CollapseARepeatedIdOnlyWithTheSameGenes) {
    const TermSource first{scratch.write("a.gmt", "T1\t\tA\tB\n")};
    EXPECT_EQ(load_terms({first, {scratch.write("b.gmt", "T2\t\tC\nT1\t\tB\tA\n")}})->terms.size(), 2);
    EXPECT_THAT(refusal([&] {
                    load_terms({first, {scratch.write("b.gmt", "T2\t\tC\nT1\t\tB\n")}});
                }),
                mentions("T1", "a.gmt:1", "b.gmt:2"));
}

}  // namespace
}  // namespace termcover::testing
