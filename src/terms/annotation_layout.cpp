#include "terms/annotation_layout.hpp"

#include <algorithm>
#include <set>

#include "table/rules.hpp"
#include "terms/term_label.hpp"

namespace termcover {
namespace {

using Names = std::vector<std::string>;

// In order of preference. They cover TERM2GENE, msigdbr, BioMart, CORUM, gene2go and eggNOG-mapper.
const Names term_headings{"term id", "ComplexID", "go id", "GO term accession", "pathway id", "gs_name",
                          "gs_id",   "term",      "GOs",   "pathway",           "gene set",   "GO",
                          "ont",     "from",      "source"};
const Names gene_headings{"gene",           "genes",     "gene symbol", "symbol",     "subunits(Gene name)",
                          "gene id",        "gene name", "query",       "query name", "entrez gene",
                          "Gene stable ID", "to",        "target"};
const Names name_headings{"term name",    "ComplexName", "GO term", "GO term name",
                          "pathway name", "name",        "term"};

template <class Test>
bool most_rows(const TableReader& table, Test test) {
    const auto& rows = table.sample();
    return 2 * static_cast<std::size_t>(std::count_if(rows.begin(), rows.end(), test)) > rows.size();
}

bool is_gaf(const TableReader& table) {
    return most_rows(table, [](const Row& row) {
        return row.cells.size() >= 13 && is_accession(row[4]) && row[8].size() == 1;
    });
}

bool is_reactome_mapping(const TableReader& table) {
    return most_rows(table,
                     [](const Row& row) { return is_accession(row[1]) && row[2].starts_with("http"); });
}

bool holds_term_ids(const TableReader& table, std::size_t column) {
    return most_rows(table, [&](const Row& row) {
        const std::string_view id = trimmed(row[column].substr(0, row[column].find_first_of(",;|")));
        // These databases write their genes' ids in the form of a term's.
        return is_accession(id) && !id.starts_with("MGI:") && !id.starts_with("HGNC:") &&
               !id.starts_with("RGD:");
    });
}

AnnotationLayout layout_by_names(const TableReader& table) {
    AnnotationLayout layout{
        .term = table.find_any_column(term_headings),
        .gene = table.find_any_column(gene_headings),
        .name = table.find_any_column(name_headings),
        .qualifier = table.find_column("qualifier"),
        .evidence = table.find_any_column({"evidence", "evidence code", "GO term evidence code"}),
        .aspect = table.find_any_column({"category", "aspect", "namespace", "ontology", "GO domain"}),
        .organism = table.find_any_column({"tax id", "organism", "species", "taxon"})};
    layout.one_gene = layout.many_terms =
        table.find_any_column({"seed_ortholog", "seed_eggNOG_ortholog"}).has_value();
    return layout;
}

}  // namespace

std::vector<std::string> annotation_column_names(const TermSource& source) {
    Names names{source.term_column, source.gene_column, source.name_column};
    for (const Names* more : {&term_headings, &gene_headings, &name_headings}) {
        names.insert(names.end(), more->begin(), more->end());
    }
    Rules::add_columns(source.where, names);
    return names;
}

bool holds_annotations(const TableReader& table) {
    const AnnotationLayout named = layout_by_names(table);
    // A GMT's rows differ in length, and its ids do not repeat.
    const auto& rows = table.sample();
    const auto as_wide = [&](const Row& row) { return row.width() == rows[0].width(); };
    std::set<std::string_view> ids;
    const auto repeats = [&](const Row& row) { return !ids.insert(row[0]).second; };
    return (named.term && named.gene) || table.column_count() == 2 || is_gaf(table) ||
           is_reactome_mapping(table) ||
           (std::all_of(rows.begin(), rows.end(), as_wide) &&
            (rows.size() > 20 ? table.column_count() <= 4 : std::any_of(rows.begin(), rows.end(), repeats)));
}

AnnotationLayout find_annotation_layout(const TableReader& table, const TermSource& source) {
    AnnotationLayout layout = layout_by_names(table);
    if (source.format == "gaf" || (source.format.empty() && extension_of(source.file) == ".gaf") ||
        is_gaf(table)) {
        layout = {.term = 4,
                  .gene = 2,
                  .qualifier = 3,
                  .evidence = 6,
                  .aspect = 8,
                  .organism = 12,
                  .is_gaf = true,
                  .one_gene = true};
    } else if (table.header().empty() && is_reactome_mapping(table)) {
        layout = {.term = 1,
                  .gene = 0,
                  .name = 3,
                  .evidence = 4,
                  .organism = 5,
                  .organism_is_last = true,
                  .one_gene = true};
    }
    if (!source.term_column.empty()) {
        const std::size_t term = table.column(source.term_column, "term_column");
        layout.name = layout.term == term ? layout.name : std::nullopt;
        layout.term = term;
    }
    if (!source.gene_column.empty()) {
        layout.gene = table.column(source.gene_column, "gene_column");
    }
    if (!source.name_column.empty()) {
        layout.name = table.column(source.name_column, "name_column");
    }
    if (table.column_count() == 2) {
        if (!layout.term && !layout.gene && holds_term_ids(table, 0) != holds_term_ids(table, 1)) {
            layout.term = holds_term_ids(table, 0) ? 0 : 1;
        }
        layout.gene = layout.term && !layout.gene ? 1 - *layout.term : layout.gene;
        layout.term = layout.gene && !layout.term ? 1 - *layout.gene : layout.term;
    }
    if (table.column_count() == 1) {
        throw InputError(table.file(),
                         "is a plain list, not terms with their genes; give it as \"hits\", and a file such "
                         "as a GMT as \"terms\"");
    }
    if (!layout.term || !layout.gene || layout.term == layout.gene) {
        throw InputError(table.file(), "it is not clear which columns hold the terms and the genes; " +
                                           table.describe_columns() +
                                           ". Set \"term_column\" and \"gene_column\", each to a name or a "
                                           "number, or \"format\": \"gmt\"");
    }
    const auto is_phrase = [&](const Row& row) {
        return row[*layout.gene].find(' ') != std::string_view::npos &&
               row[*layout.gene].find_first_of(";,") == std::string_view::npos;
    };
    if (source.gene_column.empty() && most_rows(table, is_phrase)) {
        throw InputError(table.file(),
                         "column \"" + table.column_name(*layout.gene) +
                             "\" holds phrases, not genes; give a "
                             "table of term names under the key \"names\", or set \"gene_column\"");
    }
    layout.name = layout.name == layout.term || layout.name == layout.gene ? std::nullopt : layout.name;
    return layout;
}

std::pair<std::size_t, std::size_t> find_name_columns(const TableReader& table) {
    if (table.column_count() < 2) {
        throw InputError(table.file(),
                         "must have a column of term ids and one of names; " + table.describe_columns());
    }
    const AnnotationLayout named = layout_by_names(table);
    if (named.term && named.name && named.term != named.name) {
        return {*named.term, *named.name};
    }
    const std::size_t id = holds_term_ids(table, 1) && !holds_term_ids(table, 0) ? 1 : 0;
    return {id, 1 - id};
}

}  // namespace termcover
