#include <fmt/format.h>
#include <zip.h>
#include <zlib.h>

#include <algorithm>
#include <array>

#include "fuzz/targets.hpp"
#include "plot/heatmap.hpp"
#include "render/render.hpp"
#include "support/scratch.hpp"
#include "termcover/config/rank_config.hpp"
#include "termcover/config/run_config.hpp"
#include "termcover/formats/file_sources.hpp"

namespace termcover::fuzz {
namespace {

using Seeds = std::vector<std::string>;

std::filesystem::path write(const std::string& name, std::string_view content) {
    static const testing::Scratch scratch;
    return scratch.write(name, content);
}

bool has(unsigned choice, unsigned bit) {
    return (choice >> bit & 1U) != 0;
}

/// A ranked list must have at least this many genes.
constexpr int ranked_genes = 120;

std::vector<std::string> numbered_genes() {
    std::vector<std::string> genes(ranked_genes);
    std::ranges::generate(genes, [number = 0]() mutable { return fmt::format("G{}", number++); });
    return genes;
}

/// Goes on to the tests, which rely on what the loader checked.
void load(const StudyFiles& files) {
    static const auto terms = make_terms({{"GO:1", {"A", "B", "7"}, "life"},
                                          {"GO:2", {"B", "b", "ENSG00000000003"}},
                                          {"GO:3", {"C", "D", "G1", "G2"}},
                                          {"GO:4", numbered_genes()}});
    prepare(load_study(files, terms), {.candidates = {.min_size = 1, .min_hits = 1}});
}

void read_numbers(const std::filesystem::path& file) {
    TableReader table = FileSources().open(file, {.known_columns = {"gene", "padj"}});
    table.for_each_row([&](const Row& row) { table.number(row, 1); });
}

const Seeds tables{"gene,padj\nA,0.01\n\"B,\"\"b\",NA\n", "Title\n\ngene;padj\r\nA;0,01\r\nB;1e-400\r\n",
                   "# note\npadj x\n\"A\" 1 2\n\"B\" 3 4\n",
                   std::string("\xFF\xFE"
                               "A\0\t\0"
                               "1\0\n\0",
                               10)};

void parse_table(unsigned /*choice*/, std::string_view text) {
    read_numbers(write("table", text));
}

std::string gzipped(std::string_view text) {
    const auto file = write("seed.gz", "");
    gzFile stream = gzopen(file.c_str(), "wb");
    gzwrite(stream, text.data(), text.size());
    gzclose(stream);
    return testing::read_whole(file);
}

/// The input is a gzip file or, to get past its checksum, the text in one.
void parse_gzip(unsigned choice, std::string_view bytes) {
    read_numbers(write("table.gz", has(choice, 0) ? gzipped(bytes) : std::string(bytes)));
}

const std::array<std::pair<const char*, std::string>, 5> workbook{
    {{"xl/workbook.xml", R"(<w><sheets><sheet name="s" r:id="a"/></sheets></w>)"},
     {"xl/_rels/workbook.xml.rels", R"(<R><L Id="a" Target="1.xml"/></R>)"},
     {"xl/sharedStrings.xml", "<sst><si><t>gene</t></si><si><r><t>padj</t></r></si></sst>"},
     {"xl/styles.xml", R"(<s><numFmts><numFmt numFmtId="164" formatCode="d-mmm"/></numFmts>)"
                       R"(<cellXfs><xf/><xf numFmtId="16"/></cellXfs></s>)"},
     {"xl/1.xml", R"(<w><sheetData><row r="1"><c r="A1" t="s"><v>0</v></c><c t="s"><v>1</v></c></row>)"
                  R"(<row><c s="1"><v>44441</v></c><c r="B2"><v>0.5</v></c></row></sheetData>)"
                  R"(<mergeCells><m ref="A2:A3"/></mergeCells></w>)"}}};

/// The input is one part of the workbook, since mutating a zip file would only exercise its checksums.
void parse_xlsx(unsigned choice, std::string_view text) {
    const auto file = write("book.xlsx", "");
    zip_t* archive = zip_open(file.c_str(), ZIP_TRUNCATE, nullptr);
    for (std::size_t part = 0; part < workbook.size(); ++part) {
        const std::string_view xml =
            part == std::min<std::size_t>(choice % 8, 4) ? text : workbook[part].second;
        zip_source_t* source = zip_source_buffer(archive, xml.data(), xml.size(), 0);
        zip_set_file_compression(archive, zip_file_add(archive, workbook[part].first, source, 0),
                                 ZIP_CM_STORE, 0);
    }
    zip_close(archive);
    read_numbers(file);
}

const Seeds term_files{
    "GO:1\tlife\tA\tB\nGO:2\thttp://x\tB\n", "term,name,gene\nGO:1,life,A\nGO:2,death,B\n",
    "!gaf-version: 2.2\nDB\tP1\tA\tenables\tGO:1\tr\tIEA\t\tP\tn\ta|b\tprotein\ttaxon:1\t20200101\tDB\t\t\n",
    ("#tax_id\tGeneID\tGO_ID\tEvidence\tQualifier\tGO_term\tPubMed\tCategory\n"
     "1\t7\tGO:1\tIEA\t-\tlife\t-\tProcess\n"),
    "Entry\tGene Names\tGene Ontology (GO)\nP1\tA a\tlife [GO:0000001]; death [GO:0000002]\n"};

void parse_terms(unsigned choice, std::string_view text) {
    constexpr std::array names{"terms.txt", "terms.gmt", "terms.gmx", "terms.gaf"};
    load_terms({{.file = write(names[choice % 4], text), .organism = has(choice, 2) ? "1" : ""}});
}

const Seeds ontologies{
    "format-version: 1.2\n[Term]\nid: GO:1\nname: life\nnamespace: biological_process\nalt_id: GO:4\n\n"
    "[Term]\nid: GO:2\nis_a: GO:1 ! life\nrelationship: regulates GO:1\n\n"
    "[Term]\nid: GO:3\nis_obsolete: true\nreplaced_by: GO:2\n"};

void parse_obo(unsigned choice, std::string_view text) {
    static const auto terms = write("annotated.gmt", "GO:1\t\tA\nGO:2\t\tB\n");
    load_terms({{.file = terms, .ontology = write("go.obo", text), .regulates = has(choice, 0)}});
}

const Seeds lists{"A\nB\n", "experiment\tentity\nx\tA\ny\tB\n", "early,late\nA,B\nB,\n",
                  "entity\tgene\nA\tA;B\nB\tB\n"};

void parse_list(unsigned choice, std::string_view text) {
    constexpr std::array formats{"", "list", "columns", "gmt"};
    static const ListSource plain{write("plain", "A\nB\n")};
    const ListSource source{.file = write("list", text), .format = formats[choice % 4]};
    const std::array<StudyFiles, 3> roles{{{.hits = {source}},
                                           {.observed = {source}, .hits = {plain}},
                                           {.hits = {plain}, .backgrounds = {source}}}};
    load(roles[choice / 4 % 3]);
}

/// Each has a column of ids and then, for each contrast, an effect, a p-value and an adjusted one.
Seeds result_tables() {
    Seeds seeds;
    for (const std::string_view header :
         {",log2FoldChange,pvalue,padj", "gene,logFC,P.Value,adj.P.Val", "names,scores,pvals,pvals_adj",
          "gene,avg_log2FC,pct.1,p_val_adj", "target_id,b,pval,qval", "id,pos|lfc,neg|fdr,pos|fdr"}) {
        seeds.push_back(std::string(header) +
                        "\nA,2,0.001,0.01\nB,-3,0.002,0.02\nC,0.1,0.5,0.9\nD,-0.2,0.9,1\n");
    }
    for (const std::string_view header :
         {"gene,logFC_a,pval_a,padj_a,logFC_b,pval_b,padj_b",
          "Protein IDs,Student's T-test Difference a,x,Student's T-test q-value a,"
          "Student's T-test Difference b,y,Student's T-test q-value b",
          "gene,a.log2FC,a.p,a.FDR,b.log2FC,b.p,b.FDR"}) {
        seeds.push_back(
            std::string(header) +
            "\nA,2,0.001,0.01,0,1,1\nB,-3,0.002,0.02,3,0,0\nC,0.1,0.5,0.9,NA,NA,NA\nD,-1,0.9,1,-1,0.5,1\n");
    }
    seeds.emplace_back("Protein,Label,log2FC,adj.pvalue\nA,x,1,0.01\nB,x,0,0.9\nA,y,-0.1,1\nB,y,-2,0\n");
    return seeds;
}

void parse_results(unsigned choice, std::string_view text) {
    load({.hits = {{.file = write("results", text),
                    .top = has(choice, 1) ? std::optional<std::size_t>(2) : std::nullopt,
                    .split = has(choice, 0)}}});
}

void parse_rule(unsigned choice, std::string_view text) {
    static const auto table = write("ruled", "gene,padj,p a,p b\nA,0.01,0,1\nB,NA,1,0\nb,1,1,1\n");
    const std::string rule(text);
    load({.hits = {has(choice, 0) ? ListSource{.file = table, .where = {rule}}
                                  : ListSource{.file = table, .top = 1, .rank_by = rule}}});
}

const Seeds id_maps{"symbol\tensembl\tuniprot\nA\tENSG00000000005\tP1;P2\nB\t\tP3\n",
                    "#tax_id\tGeneID\tSymbol\tSynonyms\tdbXrefs\n9606\t1\tB\tx|y\tEnsembl:ENSG00000000005\n",
                    "From,To\nP1,A\nP2,B\n"};
const Seeds gtf_files{
    "#!genome-build x\n1\thavana\tgene\t1\t9\t.\t+\t.\t"
    "gene_id \"ENSG00000000005.2\"; transcript_id \"ENST00000000001\"; gene_name \"B\";\n"};

void load_id_map(const std::filesystem::path& file) {
    static const ListSource hits{write("other_ids", "A\n1\nP1\nENSG00000000005\n")};
    load({.ids = {{.file = file}}, .hits = {hits}});
}

Seeds ranked_tables() {
    Seeds seeds{"", "gene,log2FoldChange,stat,padj\n", "gene,logFC_a,pval_a,logFC_b,pval_b\n"};
    for (int gene = 0; gene < ranked_genes; ++gene) {
        const int effect = gene - ranked_genes / 2;
        seeds[0] += fmt::format("G{}\t{}\n", gene, effect);
        seeds[1] += fmt::format("G{0},{1},{1},0.{0}\n", gene, effect);
        seeds[2] += fmt::format("G{0},{1},1e-{0},1,0.{0}1\n", gene, effect);
    }
    return seeds;
}

void parse_ranks(unsigned choice, std::string_view text) {
    load({.ranks = {{.file = write(has(choice, 0) ? "list.rnk" : "list", text)}}});
}

const Seeds score_tables{
    "pathway\tpval\tpadj\tNES\tleadingEdge\nGO:1\t0.001\t0.01\t2\tA, B\nGO:2\t0.01\t0.02\t-1\tB\n",
    "Cluster,ID,Description,GeneRatio,pvalue,p.adjust,geneID\nx,GO:1,life,2/3,1e-9,1e-8,A/B\ny,GO:2,b,1/"
    "3,0,0,B\n",
    "Term\tOverlap\tP-value\tAdjusted P-value\tGenes\nlife (GO:1)\t2/3\t0.001\t0.01\tA;B\n"};

void parse_scores(unsigned choice, std::string_view text) {
    load({.scores = {{.file = write("scores", text), .fdr_column = has(choice, 0) ? "none" : ""}}});
}

void parse_screen(unsigned choice, std::string_view text) {
    RankingFiles files{.tables = {write("screen", text)},
                       .scores = {{"a", Direction::low}, {"b", Direction::high}},
                       .label = "label"};
    files.id.assign(has(choice, 0) ? 1 : 0, "id");
    files.dataset.assign(has(choice, 1) ? 1 : 0, "set");
    files.query = has(choice, 2) ? "set" : "";
    const RankingOptions options{.unscored = has(choice, 3) ? Unscored::drop : Unscored::last,
                                 .bootstrap = has(choice, 4) ? 2U : 0U};
    RankingResult(evaluate_rankings(files.scores, load_rankings(files).datasets, options)).page();
}

const Seeds configs{
    R"({"terms": [{"file": "a.gaf", "namespaces": ["BP"]}, "b.gmt"], // comment
        "hits": {"file": "h.csv", "where": ["padj < 0.05"], "top": 5}, "quality": {"w_r": 0.5, "method": "published"},
        "optimiser": {"seed": 2}, "figure": {"labels": {"a": "b"}, "formats": ["pdf"]}})",
    R"({"tables": "t.csv", "scores": ["a:low:standardised"], "label": "l", "percents": [1, 2], "report": {"page": false}})"};

void parse_config(unsigned choice, std::string_view text) {
    has(choice, 0) ? void(parse_rank_config(text)) : void(parse_run_config(text));
}

/// The renderer reads only termcover's own SVG, but users' names stand in it.
void render_label(unsigned choice, std::string_view text) {
    const std::string label(text);
    const Heatmap map{.caption = {label, label},
                      .rows = {label},
                      .columns = {label},
                      .cells = {{1}},
                      .colour = {label, {0, 2}}};
    render_figure(draw_heatmap(map), has(choice, 0) ? FigureFormat::png : FigureFormat::pdf, 50);
}

}  // namespace

std::vector<Target> input_targets() {
    Seeds workbook_parts;
    for (const auto& [name, xml] : workbook) {
        workbook_parts.push_back(xml);
    }
    return {{"table", parse_table, tables},
            {"gzip", parse_gzip, {tables[0], gzipped(tables[0]) + gzipped("C,1\n")}},
            {"xlsx", parse_xlsx, workbook_parts},
            {"terms", parse_terms, term_files},
            {"obo", parse_obo, ontologies},
            {"lists", parse_list, lists},
            {"results", parse_results, result_tables()},
            {"rule", parse_rule, {"abs(padj) <= 0.05", "p {} < 0.5", "padj:low"}},
            {"ids", [](unsigned, std::string_view text) { load_id_map(write("map", text)); }, id_maps},
            {"gtf", [](unsigned, std::string_view text) { load_id_map(write("map.gtf", text)); }, gtf_files},
            {"ranks", parse_ranks, ranked_tables()},
            {"scores", parse_scores, score_tables},
            {"screen",
             parse_screen,
             {"id,set,label,a,b\nA,x,1,1,2\nA,x,1,NA,Inf\nB,x,0,2,\nC,y,1,1e-400,0\nD,y,0,3,0\n"}},
            {"config", parse_config, configs},
            {"labels", render_label, {"<b> & \"β\" 細胞\tx"}}};
}

}  // namespace termcover::fuzz
