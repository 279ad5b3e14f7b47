#include <fmt/core.h>

#include "support/study_files.hpp"

namespace termcover::testing {
namespace {

class Ids : public Files {
protected:
    Ids() { terms = make_terms({{"T", {"TP53", "MYL11", "GNAI3"}}, {"U", {"CAT", "EGFR", "dec-10"}}}); }

    /// The genes that the hits were taken for.
    std::string genes(const std::string& content) {
        hits(content);
        std::string text;
        for (const EntityIndex hit : study.experiments.at(0).hits) {
            text += study.entity_labels[hit] + " ";
        }
        return text;
    }

    void use_map(const std::string& content) { files.ids = {{scratch.write("map.txt", content)}}; }
};

TEST_F(Ids, AreFoundInDisguise) {
    terms = make_terms(
        {{"T", {"5001", "hsa:5002", "P90001", "TP53", "ENSG00000000003", "dec-10", "A;B", "A", "B"}}});
    for (const auto& [id, gene] :
         std::vector<std::pair<std::string, std::string>>{{"5001.0", "5001"},
                                                          {"hsa:5001", "5001"},
                                                          {"5002", "hsa:5002"},
                                                          {"P90001-2", "P90001"},
                                                          {"sp|P90001-2|X_HUMAN", "P90001"},
                                                          {"ENSG00000141510.17_TP53", "TP53"},
                                                          {"X_ENSG00000000003", "ENSG00000000003"},
                                                          {"TP53_S15", "TP53"},
                                                          {"B /// A", "A;B"},
                                                          {"Z;TP53", "TP53"}}) {
        hits("gene\n" + id + "\ndec-10\nA;B\n");
        EXPECT_EQ(study.account.lists.at(0).used, 3) << id;
        ASSERT_EQ(study.account.translations.size(), 1) << id;
        EXPECT_EQ(study.account.translations[0].genes, gene);
    }
    hits("gene\nMGI:5001\nTP53\n1.01E+08\n1.01E+08\n");
    EXPECT_EQ(study.account.lists.at(0).used, 1);
    EXPECT_THAT(remarks(), mentions("1.01E+08 (line 4), 1.01E+08 (line 5)"));
}

TEST_F(Ids, MayStandOnOneLine) {
    for (const std::string line :
         {"TP53 CAT EGFR\n", "TP53;CAT;EGFR\n", "gene\nTP53, CAT, EGFR\n", "TP53 CAT\nEGFR\n"}) {
        EXPECT_EQ(hits(line), "x: CAT EGFR TP53 /6; ") << line;
    }
    EXPECT_EQ(hits("gene\nTP53;CAT\nEGFR\n"), "x: EGFR TP53;CAT /5; ");
}

TEST_F(Ids, AreTranslatedByMapsAsPeopleHaveThem) {
    for (const std::string map :
         {"ENSG00000141510\tTP53\nENSG00000000001\tOTHER\n",
          "Gene stable ID,Gene start (bp),Gene name,Gene description\nENSG00000141510,7,TP53,\"tumor "
          "protein, CAT\"\n",
          "#tax_id\tGeneID\tSymbol\tSynonyms\tdbXrefs\n9606\t7157\tTP53\tP53\tMIM:191170|Ensembl:"
          "ENSG00000141510\n",
          "#!genome-build x\n17\thavana\tgene\t1\t9\t.\t-\t.\tgene_id \"ENSG00000141510.17\"; gene_name "
          "\"TP53\";\n",
          "##gff-version "
          "3\n17\thavana\tgene\t1\t9\t.\t-\t.\tID=gene:ENSG00000141510;Name=TP53;gene_id=ENSG00000141510\n",
          "P04637\tUniProtKB-ID\tP53_HUMAN\nP04637\tGene_Name\tTP53\nP04637-2\tEnsembl\tENSG00000141510."
          "17\nP04040\tGene_Name\tCAT\n"}) {
        use_map(map);
        EXPECT_EQ(hits("ENSG00000141510\nENSG00000000001\n"), "x: ENSG00000141510 /6; ") << map;
        EXPECT_EQ(study.entity_labels[study.experiments[0].hits.at(0)], "TP53") << map;
    }
}

TEST_F(Ids, FollowTheModelsEntitiesThroughAMap) {
    use_map("probe\tgene\np1\tTP53\np2\tTP53\np3\tCAT\np3\tEGFR\n7-Sep\tMYL11\n");
    EXPECT_EQ(hits("p1\np2\np3\n7-Sep\n"), "x: 7-Sep p1,p2 p3 /5; ");
    files.backgrounds = {{scratch.write("all.txt", "TP53\nGNAI3\n")}};
    EXPECT_EQ(hits("p1\n"), "x: p1 /2; ");
}

TEST_F(Ids, ResolveAnAliasOnlyIfItIsOneGenesAndNoCurrentSymbol) {
    use_map(
        "symbol\tprev_symbol\talias_symbol\nMYL11\tMYLPF\tSHARED|LINC1|"
        "CAT\nLINC1\t\tSHARED\nERBB1\tEGFR\t\n");
    EXPECT_EQ(genes("gene\nMYLPF\nSHARED\nLINC1\nCAT\nERBB1\n"), "CAT EGFR MYL11 ");
    const std::vector<DroppedId>& dropped = study.account.lists.at(0).dropped;
    ASSERT_EQ(dropped.size(), 2);
    EXPECT_EQ(dropped[0].reason, DropReason::not_annotated);
    EXPECT_EQ(dropped[1].reason, DropReason::ambiguous);
}

TEST_F(Ids, OfAMapTooLargeToKeepAreStillFound) {
    std::string map = "probe\tgene\n";
    for (int probe = 0; probe < 450'000; ++probe) {
        map += fmt::format("p{}\t{}\n", probe, probe % 2 == 0 ? "TP53" : "CAT");
    }
    use_map(map);
    EXPECT_EQ(genes("gene\np2\nx;p449999\n"), "TP53 CAT ");
}

TEST_F(Ids, OfAnotherSpeciesStopTheRun) {
    const std::string mouse = "Gnai3\nCat\nEgfr\n";
    EXPECT_THAT(refusal_of(mouse), mentions("another species", "\"Cat\"", "\"CAT\""));
    EXPECT_EQ(advice_on(mouse), "allow_other_species=true ");
    EXPECT_EQ(hits("gnai3\ncat\n"), "x: cat gnai3 /6; ");
    use_map("ENSG00000141510\tTP53\n");
    EXPECT_THAT(refusal_of("ENSMUSG00000000001\n"), mentions("another species", "ENSMUSG00000000001"));
    use_map("mouse\thuman\nGnai3\tGNAI3\nCat\tCAT\nTrp53\tTP53\n");
    EXPECT_EQ(genes("Gnai3\nCat\nTrp53\n"), "CAT GNAI3 TP53 ");
    files.ids.clear();
    files.observed = {{scratch.write("o.txt", "GNAI3\nCAT\nEGFR\nTP53\n")}};
    EXPECT_EQ(advice_on(mouse), "allow_other_species=true ");
    files.observed.clear();
    files.allow_other_species = true;
    EXPECT_EQ(hits(mouse), "x: Cat Egfr Gnai3 /6; ");
}

TEST_F(Ids, OfAMouseReachItsGoThroughNcbisFiles) {
    const std::string gene_info =
        "#tax_id\tGeneID\tSymbol\tSynonyms\tdbXrefs\n10090\t14679\tGnai3\t-\tMGI:MGI:95773|Ensembl:"
        "ENSMUSG00000000001\n"
        "10090\t12544\tCdc45\tCdc45l\tEnsembl:ENSMUSG00000000028\n9606\t2773\tGNAI3\t-\t-\n";
    const TermSource gene2go{
        .file = scratch.write("gene2go",
                              "#tax_id\tGeneID\tGO_ID\tEvidence\tQualifier\tGO_term\tPubMed\tCategory\n"
                              "10090\t14679\tGO:0000002\tIEA\tinvolved_in\tchild\t-"
                              "\tProcess\n10090\t12544\tGO:0000001\tIEA\tinvolved_in\troot\t-\tProcess\n"),
        .ontology = scratch.write(
            "go.obo",
            "[Term]\nid: GO:0000001\nname: root\n\n[Term]\nid: GO:0000002\nname: child\nis_a: GO:0000001\n")};
    const auto path = scratch.write("gene_info", gene_info);
    EXPECT_THAT(refusal([&] { load_collection({gene2go}, {{path}}); }), mentions("several organisms"));
    terms = load_collection({gene2go}, {{.file = path, .organism = "10090"}});
    EXPECT_EQ(genes("ENSMUSG00000000001.5\nCdc45l\n"), "Cdc45 Gnai3 ");
    EXPECT_EQ(study.term_entities[0].size(), 2);
}

TEST_F(Ids, OfEveryUsualKindMatchTheShippedGo) {
    terms = load_terms({{"go:cc"}});
    for (const std::string list :
         {"MYLPF\nTP53\n", "29895\n7157\n", "ENSG00000180209\nENSG00000141510.17\n", "Q96A32\nP04637\n"}) {
        EXPECT_THAT(genes(list), ::testing::AnyOf("MYL11 TP53 ", "TP53 MYL11 ")) << list;
        EXPECT_EQ(study.entities.size(), terms->genes.size());
    }
    EXPECT_THAT(study.account.release, mentions("Gene Ontology release 20"));
    EXPECT_EQ(study.files.front().path, "go:cc");
    EXPECT_THAT(refusal_of("gene,count\nTP53,3\nEGFR,12\n"), mentions("\"where\""));
}

}  // namespace
}  // namespace termcover::testing
