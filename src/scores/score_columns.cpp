#include "scores/score_columns.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "scores/score_cells.hpp"
#include "table/rules.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

using Names = std::vector<std::string>;

// Each list is in order of preference. Together they cover fgsea, GSEA, GSEApy, limma's camera and fry,
// clusterProfiler, Enrichr, g:Profiler, GOATOOLS, topGO, goseq, DAVID and WebGestalt.
const Names term_names{"term id",  "native", "ID",   "GO.ID",    "GO",        "term",       "pathway",
                       "gene set", "set",    "NAME", "category", "term name", "description"};
const Names p_names{"p", "pval", "pvalue", "NOM p-val", "p_uncorrected", "over_represented_pvalue", "P.DE"};
const Names fdr_names{"padj",    "p.adjust",     "FDR q-val", "adjusted p-value", "adj.P.Val", "p_val_adj",
                      "adj p",   "adj p value",  "p_fdr_bh",  "p_fdr_by",         "p_fdr",     "Benjamini",
                      "FDR",     "FDR p-value",  "qvalue",    "qvalues",          "qval",      "p_holm",
                      "p_sidak", "p_bonferroni", "Bonferroni"};
const Names group_names{"experiment", "contrast", "comparison", "cluster", "query", "bait"};
const Names es_names{"ES", "enrichmentScore"};
const Names nes_names{"NES", "normalizedEnrichmentScore"};
const Names direction_names{"Direction", "enrichment", "over/under", "Phenotype"};
const Names gene_names{"core_enrichment", "leadingEdge",  "Lead_genes",  "ledge_genes",  "userId", "geneID",
                       "intersections",   "intersection", "study_items", "overlapGenes", "Genes"};

template <class Test>
std::size_t count_cells(const TableReader& table, std::size_t column, const Test& test) {
    return std::ranges::count_if(table.sample(), [&](const Row& row) { return test(row[column]); });
}

/// The column that is asked for, or else the first of the usual ones that `fits`.
template <class Fits>
std::optional<std::size_t> optional_column(const TableReader& table, const std::string& asked,
                                           std::string_view key, const Names& usual, const Fits& fits) {
    if (!asked.empty()) {
        return asked == "none" ? std::nullopt : std::optional(table.column(asked, key));
    }
    for (const std::string& name : usual) {
        if (const auto column = table.find_column(name); column && fits(*column)) {
            return column;
        }
    }
    return std::nullopt;
}

bool any_column(std::size_t) {
    return true;
}

/// The column that names the most terms, and of equals the one with the most usual name.
std::size_t term_column(const TableReader& table, const TermFinder& terms) {
    std::vector<std::size_t> candidates;
    for (const std::string& name : term_names) {
        if (const auto column = table.find_column(name)) {
            candidates.push_back(*column);
        }
    }
    for (std::size_t column = 0; column < table.column_count(); ++column) {
        // Whole numbers under another name are counts or row numbers, also where the terms are numbered.
        if (count_cells(table, column, is_digits) == 0 && std::ranges::count(candidates, column) == 0) {
            candidates.push_back(column);
        }
    }
    std::size_t best = candidates.empty() ? 0 : candidates.front();
    std::size_t most = 0;
    for (const std::size_t column : candidates) {
        // A column such as an ontology's name can match one term in every row.
        std::vector<TermIndex> found;
        for (const Row& row : table.sample()) {
            if (const auto term = terms.find(clean_id(row[column])).term) {
                found.push_back(*term);
            }
        }
        std::ranges::sort(found);
        if (const std::size_t count = std::unique(found.begin(), found.end()) - found.begin(); count > most) {
            best = column;
            most = count;
        }
        if (most == table.sample().size()) {
            break;
        }
    }
    return best;
}

/// With no usual name, the columns of p-values are known only in topGO's table, where the user names them.
std::size_t unnamed_p_column(const TableReader& table) {
    const auto expected = table.find_column("Annotated") ? table.find_column("Expected") : std::nullopt;
    Names candidates;
    for (std::size_t column = expected ? *expected + 1 : 0; column < table.column_count(); ++column) {
        const std::size_t probabilities = count_cells(table, column, is_probability);
        if (probabilities > 0 &&
            probabilities + count_cells(table, column, is_missing) == table.sample().size() &&
            !name_key(table.column_name(column)).starts_with("rankin")) {
            candidates.push_back(table.column_name(column));
        }
    }
    if (expected && candidates.size() == 1) {
        return table.column(candidates.front());
    }
    throw InputError(
        table.source(),
        fmt::format("it is not clear which column holds the p-values; {}. Set \"p_column\"",
                    candidates.empty() ? table.describe_columns() : "it could be " + quoted_list(candidates)))
        .advise(".p_column", candidates.empty() ? "" : candidates.front());
}

void find_probabilities(const TableReader& table, const ScoreSource& source, ScoreColumns& columns) {
    columns.fdr = optional_column(table, source.fdr_column, "fdr_column", fdr_names, any_column);
    const auto p =
        source.p_column.empty() ? table.find_any_column(p_names) : table.column(source.p_column, "p_column");
    columns.p = p ? *p : columns.fdr ? *columns.fdr : unnamed_p_column(table);
    // g:Profiler adjusts its p-values, whatever it calls them.
    const bool is_adjusted = table.find_column("effective_domain_size") ||
                             name_key(table.column_name(columns.p)).starts_with("adjustedpvalue");
    if (!columns.fdr && source.fdr_column.empty() && is_adjusted) {
        columns.fdr = columns.p;
    }
}

std::optional<std::size_t> direction_column(const TableReader& table, const ScoreSource& source,
                                            const ScoreColumns& columns) {
    if (!source.split_by.empty()) {
        return table.column(source.split_by, "split_by");
    }
    const auto worded = optional_column(table, "", "", direction_names, [&](std::size_t column) {
        const auto is_direction = [](std::string_view cell) { return direction_of_word(cell).has_value(); };
        return 2 * count_cells(table, column, is_direction) > table.sample().size();
    });
    const auto column = columns.nes ? columns.nes : worded ? worded : columns.es;
    if (!column && source.split == true) {
        throw InputError(table.source(), "set \"split_by\" to the column that tells up from down; " +
                                             table.describe_columns())
            .advise(".split_by");
    }
    return column;
}

}  // namespace

std::string ScoreColumns::describe(const TableReader& table) const {
    std::string text = fmt::format("terms from column \"{}\"", table.column_name(term));
    const auto add = [&](std::string_view what, std::optional<std::size_t> column) {
        text += column ? fmt::format(", {} from \"{}\"", what, table.column_name(*column)) : "";
    };
    add(fdr == p ? "p-values and FDRs both" : "p-values", p);
    add("FDRs", fdr == p ? std::nullopt : fdr);
    add("experiments", group);
    add("directions", direction);
    add("genes", genes);
    return text + (fdr ? "" : "; the FDR is computed over all terms within the size limits, listed or not");
}

std::vector<std::string> score_column_names(const ScoreSource& source) {
    Names names{source.term_column, source.p_column, source.fdr_column, source.group_column,
                source.gene_column, source.split_by, "NGenes",          "Annotated"};
    for (const Names* more :
         {&term_names, &p_names, &fdr_names, &group_names, &nes_names, &direction_names}) {
        names.insert(names.end(), more->begin(), more->end());
    }
    Rules::add_columns(source.where, names);
    return names;
}

ScoreColumns find_score_columns(const TableReader& table, const ScoreSource& source,
                                const TermFinder& terms) {
    ScoreColumns columns;
    columns.term = source.term_column.empty() ? term_column(table, terms)
                                              : table.column(source.term_column, "term_column");
    find_probabilities(table, source, columns);
    // g:Profiler calls a lone list "query_1", which the file's name says better.
    columns.group =
        optional_column(table, source.group_column, "group_column", group_names, [&](std::size_t column) {
            return table.sample().size() == TableHead::sample_size ||
                   count_cells(table, column, [](std::string_view cell) { return cell != "query_1"; }) > 0;
        });
    columns.es = table.find_any_column(es_names);
    columns.nes = table.find_any_column(nes_names);
    columns.direction = direction_column(table, source, columns);
    // The "leading edge" of GSEA and clusterProfiler is a summary, such as "tags=42%, list=9%, signal=46%".
    columns.genes =
        optional_column(table, source.gene_column, "gene_column", gene_names, [&](std::size_t column) {
            return count_cells(table, column,
                               [](std::string_view cell) { return cell.starts_with("tags="); }) == 0;
        });
    return columns;
}

}  // namespace termcover
