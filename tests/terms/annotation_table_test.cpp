#include <map>
#include <set>

#include "terms/terms_fixture.hpp"

namespace termcover::testing {
namespace {

using ::testing::ElementsAre;

/// Each alias as "alias>gene", with "~" for a synonym.
std::multiset<std::string> aliases_of(const TermCollection& terms) {
    std::multiset<std::string> aliases;
    for (const GeneAlias& alias : terms.aliases) {
        aliases.insert(alias.alias + (alias.is_synonym ? "~" : ">") + terms.genes[alias.gene]);
    }
    return aliases;
}

TEST_F(Terms, ComeFromEachAnnotationToolWithNoKey) {
    const std::string scan =
        "\t0a1b\t300\tPfam\tPF00001\ta domain\t5\t90\t1.2E-20\tT\t01-01-2024\tIPR000001\ta family";
    const std::vector<std::pair<std::string, std::string>> files{
        {"InterProScan", "C" + scan + "\nA" + scan + "\tGO:01(InterPro)\t-\nB" + scan +
                             "\tGO:01(PANTHER)|GO:02(InterPro)\t-\n"},
        {"UniProt",
         "Entry\tGene Names (primary)\tPathway\tGene Ontology IDs\nP1\tA\tx\tGO:01\nP2\tB\t\tGO:01; GO:02\n"},
        {"Blast2GO",
         "\tTags\tSeqName\t#GO\tGO IDs\ntrue\t[X]\tA\t1\tP:GO:01\ntrue\t[X]\tB\t2\tP:GO:01; F:GO:02\n"},
        {"Blast2GO's annot", "A\tGO:01\ta kinase\nB\tGO:01\ta pump\nB\tGO:02\n"},
        {"WEGO", "A\tGO:01\nB\tGO:01\tGO:02\nC\n"},
        {"GPAD 1",
         "!gpa-version: 1.1\nDB\tA\tenables\tGO:01\tR:1\tECO:1\nDB\tB\tenables\tGO:01\tR:1\tECO:1\n"
         "DB\tB\tenables\tGO:02\tR:1\tECO:1\nDB\tC\tNOT|enables\tGO:02\tR:1\tECO:1\n"},
        {"decoupler", "source,target,weight\nGO:01,A,1\nGO:01,B,1\nGO:02,B,1\n"},
        {"spaces", "GO:01 A\nGO:01 B\nGO:02 B\n"}};
    for (const auto& [tool, content] : files) {
        std::string terms;
        EXPECT_EQ(refusal([&, &text = content] { terms = read("a.txt", text); }), "(accepted)") << tool;
        EXPECT_EQ(terms, "GO:01||A B; GO:02||B; ") << tool;
    }
    EXPECT_EQ(
        read("a.tsv", "locus\tsource\tannotation\nA\tblast\tGO:0000001\nB\tblast\tGO:0000001 GO:0000002\n"),
        "GO:0000001||A B; GO:0000002||B; ");
    EXPECT_THAT(loaded->notes.at(0), mentions("column locus", "column annotation"));
    EXPECT_EQ(read("a.gpad", "DB:A\t\tRO:1\tGO:01\tR:1\tECO:1\nDB:B\tNOT\tRO:1\tGO:01\tR:1\tECO:1\n"),
              "GO:01||DB:A; ");
    EXPECT_EQ(read("link", "hsa:7\tpath:hsa00010\nhsa:8\tpath:hsa00010\n",
                   {.names = scratch.write("list", "hsa00010\tSugar use\n")}),
              "hsa00010|Sugar use|hsa:7 hsa:8; ");
    EXPECT_EQ(
        read("hpo", "ncbi_gene_id\tgene_symbol\thpo_id\thpo_name\tdisease_id\n7\tA\tHP:01\tTall\tOMIM:1\n"),
        "HP:01|Tall|A; ");
}

TEST_F(Terms, TakeTheirNamesFromDecoratedCellsInSeveralColumns) {
    for (const std::string content :
         {"Entry\tGene Ontology (biological process)\tGene Ontology (molecular function)\n"
          "A\tdeath, slow [GO:01]\t\nB\tdeath, slow [GO:01]; life [GO:02]\tflux [GO:03]\n",
          "#gene_id\ttranscript_id\tgene_ontology_BLASTX\tgene_ontology_Pfam\nA\tA1\tGO:01^bp^death, "
          "slow\t.\n"
          "B\tB1\tGO:01^bp^death, slow`GO:02^bp^life\tGO:03^mf^flux\nC\tC1\t.\t.\n"}) {
        EXPECT_EQ(read("a.tsv", content), "GO:01|death, slow|A B; GO:02|life|B; GO:03|flux|B; ") << content;
    }
}

TEST_F(Terms, AreNeverReadAsSetsFromATableOfOtherColumns) {
    EXPECT_THAT(refusal_of("a.tsv", "A\tred\ta kinase\t0.5\tx\nB\tblue\ta pump\t0.25\ty\n"),
                mentions("term_column"));
    EXPECT_THAT(refusal_of("a.tsv", "Entry\tEntry Name\tGene Ontology IDs\n"), mentions("no rows"));
    EXPECT_EQ(read("a.tsv", "red\tna\tA\tB\nblue\tna\tB\tC\n"), "blue||B C; red||A B; ");
}

TEST_F(Terms, CountTheRowsWithNoTermOrNoGene) {
    EXPECT_EQ(read("a.csv", "term,gene\nT,A\n,B\n,C\nT,NA\n"), "T||A; ");
    std::vector<std::string> counts;
    for (const FilterCount& count : loaded->filters) {
        counts.push_back(count.filter + ": " + std::to_string(count.rows));
    }
    EXPECT_THAT(counts, ElementsAre("no term in the row: 2", "no gene in the row: 1"));
}

TEST_F(Terms, KeepTheOtherIdsOfTheirGenesOnce) {
    std::string b = gaf_row("B", "GO:1");
    b.replace(b.find("\t\t\tgene"), 3, "\t\tB|old b|BB\t");
    const std::string gaf = b + gaf_row("A", "GO:1") + b + gaf_row("C", "GO:1", "NOT");
    read("a.gaf", gaf);
    EXPECT_THAT(aliases_of(*loaded), ElementsAre("BB~B", "IDA>A", "IDB>B", "old b~B"));
    read("a.gaf", gaf_row("A", "GO:1"), {.gene_column = "2"});
    EXPECT_THAT(aliases_of(*loaded), ElementsAre("A>IDA"));
    EXPECT_EQ(read("u.tsv", "Entry\tGene Names (primary)\tGene Ontology IDs\nP1\tA\tGO:1\nP2\t\tGO:1\n"),
              "GO:1||A P2; ");
    EXPECT_THAT(aliases_of(*loaded), ElementsAre("P1>A"));
}

TEST_F(Terms, RefuseAnEvidenceCodeThatNoGpadRowCanHave) {
    const std::string gpad = "DB\tA\tenables\tGO:01\tR:1\tECO:1\nDB\tB\tenables\tGO:01\tR:1\tECO:2\n";
    EXPECT_THAT(refusal_of("a.gpad", gpad, {.exclude_evidence = {"IEA"}}), mentions("\"IEA\"", "ECO"));
    EXPECT_EQ(read("a.gpad", gpad, {.exclude_evidence = {"ECO:1"}}), "GO:01||B; ");
}

TEST_F(Terms, AreReadOnceAnErrorsAdviceIsFollowed) {
    struct Case {
        std::string name;
        std::string content;
        TermSource source;
        std::map<std::string, std::string> answers;  // For advice whose value only the user knows.
    };
    const std::map<std::string, std::string TermSource::*> keys{{".format", &TermSource::format},
                                                                {".organism", &TermSource::organism},
                                                                {".term_column", &TermSource::term_column},
                                                                {".gene_column", &TermSource::gene_column}};
    for (Case slip : std::vector<Case>{
             {"a.gmt", "term\tgene\nT\tA\nT\tB\n"},
             {"a.tsv", "T\tA\nT\tB\n", {}, {{".term_column", "1"}}},
             {"a.tsv", "x\tT\tA\nx\tT\tB\n", {}, {{".term_column", "2"}, {".gene_column", "3"}}},
             {"a.tsv", "term\tgene\nT\tA\nT\tB\n", {.gene_column = "genne"}},
             {"a.tsv", "term\tgene\tspecies\nT\tA\tyak\nT\tB\tyak\n", {.organism = "cow"}},
             {"a.tsv", "term\tgene\tspecies\nT\tA;B\tyak\nT\tC\tcow\n", {}, {{".organism", "yak"}}}}) {
        try {
            read(slip.name, slip.content, slip.source);
            ADD_FAILURE() << "accepted " << slip.content;
        } catch (const InputError& error) {
            EXPECT_EQ(error.source(), scratch.path() / slip.name);
            for (const auto& [key, value] : error.advice()) {
                slip.source.*keys.at(key) = value.empty() ? slip.answers.at(key) : value;
            }
        }
        EXPECT_EQ(read(slip.name, slip.content, slip.source), "T||A B; ") << slip.content;
    }
}

TEST_F(Terms, ComeFromTablesInMemory) {
    MemorySources tables;
    tables.add("term2gene",
               {{Column::of_texts("mine", {"red", "red", "blue"}), Column::of_numbers("x", {7, 1e8, 7})}});
    tables.add("term2name", {{Column::of_texts("a", {"red"}), Column::of_texts("b", {"Red things"})}});
    tables.add("wide", {{Column::of_texts("red", {"A", "B"}), Column::of_texts("blue", {"C", ""})}});
    EXPECT_EQ(read({.file = "term2gene", .names = "term2name"}, tables),
              "blue||7; red|Red things|100000000 7; ");
    EXPECT_EQ(read({.file = "wide", .format = "gmx"}, tables), "blue||C; red||A B; ");
}

}  // namespace
}  // namespace termcover::testing
