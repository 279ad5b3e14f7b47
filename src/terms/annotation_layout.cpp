#include "terms/annotation_layout.hpp"

#include <fmt/core.h>

#include "table/rules.hpp"
#include "terms/column_content.hpp"
#include "terms/term_label.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

using Names = std::vector<std::string>;

// In order of preference. They cover TERM2GENE, msigdbr, BioMart, CORUM, gene2go, eggNOG-mapper, UniProt,
// Trinotate, Blast2GO and HPO.
const Names term_headings{"term id",    "ComplexID", "go id",    "go ids", "GO term accession",
                          "pathway id", "hpo id",    "gs_name",  "gs_id",  "term",
                          "GOs",        "pathway",   "gene set", "GO",     "ont"};
const Names gene_headings{
    "gene",         "genes",     "gene symbol", "symbol",     "subunits(Gene name)", "Gene Names (primary)",
    "gene id",      "gene name", "query",       "query name", "entrez gene",         "Gene stable ID",
    "ncbi gene id", "Entry",     "SeqName"};
const Names name_headings{"term name", "ComplexName",  "GO term", "GO term name", "GO name",
                          "hpo name",  "pathway name", "name",    "term"};
const Names gene_id_headings{"gene symbol",    "symbol",          "gene id",      "gene name",
                             "entrez gene",    "ncbi gene",       "ncbi gene id", "ensembl gene",
                             "Gene stable ID", "gene product id", "Entry",        "Entry Name",
                             "transcript id"};
/// Words too common to mean a term or a gene, unless they come as a pair: clusterProfiler's and decoupler's.
const std::vector<std::pair<std::string, std::string>> heading_pairs{{"from", "to"}, {"source", "target"}};

const AnnotationLayout gaf_layout{.term = 4,
                                  .gene = 2,
                                  .gene_ids = {1, 2},
                                  .synonyms = 10,
                                  .qualifier = 3,
                                  .evidence = 6,
                                  .aspect = 8,
                                  .organism = 12,
                                  .is_gaf = true,
                                  .one_gene = true};

/// Recognises the formats that have no header by their cells: GAF, GPAD and Reactome's mappings.
std::optional<AnnotationLayout> fixed_layout(const TableReader& table) {
    if (most_rows(table, [](const Row& row) {
            return row.cells.size() >= 13 && is_accession(row[4]) && row[8].size() == 1;
        })) {
        return gaf_layout;
    }
    if (!table.header().empty()) {
        return std::nullopt;
    }
    if (most_rows(table, [](const Row& row) { return is_accession(row[3]) && row[5].starts_with("ECO:"); })) {
        // GPAD 2 joins the database and the id, and gives NOT a column of its own.
        const std::size_t gene = table.sample().front()[0].find(':') == std::string_view::npos ? 1 : 0;
        return AnnotationLayout{
            .term = 3, .gene = gene, .qualifier = gene + 1, .evidence = 5, .one_gene = true};
    }
    if (most_rows(table, [](const Row& row) { return is_accession(row[1]) && row[2].starts_with("http"); })) {
        return AnnotationLayout{.term = 1,
                                .gene = 0,
                                .name = 3,
                                .evidence = 4,
                                .organism = 5,
                                .organism_is_last = true,
                                .one_gene = true};  // Reactome's mappings.
    }
    return std::nullopt;
}

AnnotationLayout layout_by_names(const TableReader& table) {
    AnnotationLayout layout{
        .term = table.find_any_column(term_headings),
        .gene = table.find_any_column(gene_headings),
        .name = table.find_any_column(name_headings),
        .qualifier = table.find_any_column({"qualifier", "negation"}),
        .evidence =
            table.find_any_column({"evidence", "evidence code", "GO term evidence code", "GO evidence code"}),
        .aspect =
            table.find_any_column({"category", "aspect", "namespace", "ontology", "GO domain", "GO aspect"}),
        .organism = table.find_any_column({"tax id", "organism", "species", "taxon", "taxon id"})};
    for (const auto& [term, gene] : heading_pairs) {
        if (!layout.term && table.find_column(term) && table.find_column(gene)) {
            layout.term = table.find_column(term);
            layout.gene = layout.gene ? layout.gene : table.find_column(gene);
        }
    }
    // UniProt and Trinotate spread a gene's terms over columns that are all called "Gene Ontology ...".
    for (std::size_t column = 0; column < table.header().size(); ++column) {
        if (name_key(table.header()[column]).starts_with("geneontology")) {
            layout.more_terms.push_back(column);
        }
    }
    const auto has_ids = [&](std::size_t column) { return holds_ontology_ids(table, column); };
    if (std::ranges::any_of(layout.more_terms, has_ids)) {
        layout.term = layout.more_terms.back();
        layout.more_terms.pop_back();
        layout.name.reset();
    } else {
        layout.more_terms.clear();
    }
    for (const std::string& heading : gene_id_headings) {
        if (const auto column = table.find_column(heading)) {
            layout.gene_ids.push_back(*column);
        }
    }
    layout.synonyms = table.find_column("Entry") ? table.find_column("Gene Names") : std::nullopt;
    layout.one_gene = layout.many_terms =
        table.find_any_column({"seed_ortholog", "seed_eggNOG_ortholog"}).has_value();
    return layout;
}

void follow_keys(const TableReader& table, const TermSource& source, AnnotationLayout& layout) {
    if (!source.term_column.empty()) {
        const std::size_t term = table.column(source.term_column, "term_column");
        layout.name = layout.term == term ? layout.name : std::nullopt;
        layout.term = term;
        layout.more_terms.clear();
    }
    if (!source.gene_column.empty()) {
        layout.gene = table.column(source.gene_column, "gene_column");
    }
    if (!source.name_column.empty()) {
        layout.name = table.column(source.name_column, "name_column");
    }
}

/// Finds by their content the columns that neither a key nor the header names.
void complete_by_content(const TableReader& table, AnnotationLayout& layout) {
    const bool is_pair = table.column_count() == 2;
    layout.is_guess = !is_pair && !(layout.term && layout.gene);
    if (!layout.term) {
        layout.term = is_pair && layout.gene ? 1 - *layout.gene : find_term_id_column(table);
        layout.terms_fill_row = !is_pair && table.header().empty() && holds_ontology_ids(table, 1) &&
                                holds_ontology_ids(table, 2);
        layout.term = layout.terms_fill_row ? 1 : layout.term;
    }
    if (!layout.term && is_pair && is_in_memory(table)) {
        layout.term = 0;  // A TERM2GENE data frame goes by the order of its columns, whatever their names.
    }
    if (!layout.gene && layout.term && (is_pair || (layout.term != 0 && may_hold_genes(table, 0)))) {
        layout.gene = is_pair ? 1 - *layout.term : 0;
    }
}

InputError unclear_columns(const TableReader& table, const AnnotationLayout& layout) {
    const bool lacks_term = !layout.term || layout.term == layout.gene;
    const bool lacks_gene = !layout.gene && table.column_count() > 2;
    InputError error(
        table.source(),
        fmt::format(
            "it is not clear which {}; {}. Set {} to a name or a number{}",
            !lacks_term  ? "column holds the genes"
            : lacks_gene ? "columns hold the terms and the genes"
                         : "column holds the terms",
            table.describe_columns(),
            !lacks_term  ? "\"gene_column\""
            : lacks_gene ? "\"term_column\" and \"gene_column\""
                         : "\"term_column\"",
            lacks_gene && !is_in_memory(table) ? ", or \"format\" to gmt if each row is a whole set" : ""));
    error = lacks_term ? error.advise(".term_column") : error;
    return lacks_gene ? error.advise(".gene_column") : error;
}

}  // namespace

std::vector<std::string> annotation_column_names(const TermSource& source) {
    Names names{source.term_column, source.gene_column, source.name_column};
    for (const Names* more : {&term_headings, &gene_headings, &name_headings, &gene_id_headings}) {
        names.insert(names.end(), more->begin(), more->end());
    }
    for (const auto& [term, gene] : heading_pairs) {
        names.insert(names.end(), {term, gene});
    }
    names.insert(names.end(), {"Gene Ontology IDs", "Gene Ontology (GO)",
                               "Gene Ontology (biological process)", "Gene Ontology (molecular function)",
                               "Gene Ontology (cellular component)", "gene_ontology"});
    Rules::add_columns(source.where, names);
    return names;
}

bool holds_annotations(const TableReader& table) {
    const AnnotationLayout named = layout_by_names(table);
    return (named.term && named.gene) || table.column_count() == 2 || fixed_layout(table) ||
           (!table.header().empty() && (is_in_memory(table) || table.sample().empty())) ||
           !may_hold_sets(table);
}

AnnotationLayout find_annotation_layout(const TableReader& table, const TermSource& source) {
    if (table.column_count() == 1) {
        throw InputError(table.source(),
                         "is a plain list, not terms with their genes; give it as \"hits\", and a file such "
                         "as a GMT as \"terms\"");
    }
    if (!table.header().empty() && table.sample().empty()) {
        throw InputError(table.source(), "has a header but no rows; export the table again");
    }
    const bool is_gaf = source.format == "gaf" || (source.format.empty() && table.extension() == ".gaf");
    const std::optional<AnnotationLayout> fixed = is_gaf ? gaf_layout : fixed_layout(table);
    AnnotationLayout layout = fixed ? *fixed : layout_by_names(table);
    follow_keys(table, source, layout);
    complete_by_content(table, layout);
    if (!layout.term || !layout.gene || layout.term == layout.gene) {
        throw unclear_columns(table, layout);
    }
    if (source.gene_column.empty() && holds_phrases(table, *layout.gene)) {
        throw InputError(
            table.source(),
            fmt::format("column \"{}\" holds phrases, not genes; give a table of term names under "
                        "the key \"names\", or set \"gene_column\"",
                        table.column_name(*layout.gene)))
            .advise(".gene_column");
    }
    std::erase_if(layout.gene_ids, [&](std::size_t column) {
        return column == layout.gene || column == layout.term || holds_phrases(table, column);
    });
    layout.name = layout.name == layout.term || layout.name == layout.gene ? std::nullopt : layout.name;
    return layout;
}

std::pair<std::size_t, std::size_t> find_name_columns(const TableReader& table) {
    if (table.column_count() < 2) {
        throw InputError(table.source(),
                         "must have a column of term ids and one of names; " + table.describe_columns());
    }
    const AnnotationLayout named = layout_by_names(table);
    if (named.term && named.name && named.term != named.name) {
        return {*named.term, *named.name};
    }
    const std::size_t id = find_term_id_column(table) == 1 ? 1 : 0;
    return {id, 1 - id};
}

}  // namespace termcover
