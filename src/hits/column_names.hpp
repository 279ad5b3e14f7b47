#pragma once

#include <string>
#include <vector>

// What people and tools call the columns of a table of ids.

namespace termcover {

// In order of preference: an entity's own id comes before the symbol that it may share with another.
inline const std::vector<std::string> entity_names{"entity",
                                                   "entities",
                                                   "id",
                                                   "ids",
                                                   "identifier",
                                                   "protein",
                                                   "proteins",
                                                   "protein id",
                                                   "protein ids",
                                                   "protein group",
                                                   "majority protein ids",
                                                   "uniprot",
                                                   "uniprot id",
                                                   "uniprot accession",
                                                   "accession",
                                                   "probe",
                                                   "probe id",
                                                   "feature",
                                                   "row names"};
// What R, readr and pandas call a first column that has no name in the file.
inline const std::vector<std::string> unnamed_names{"X", "...1", "Unnamed: 0"};
inline const std::vector<std::string> gene_names{
    "gene id",   "gene ids",   "ensembl",        "ensembl id",  "ensembl gene id", "gene",
    "genes",     "gene list",  "symbol",         "symbols",     "gene symbol",     "gene symbols",
    "gene name", "gene names", "hgnc symbol",    "hugo symbol", "mgi symbol",      "external gene name",
    "entrez",    "entrez id",  "entrez gene id", "locus",       "locus tag",       "prey",
    "prey gene"};
// These say nothing about a column, but show that its row is the header.
inline const std::vector<std::string> lone_names{"x",    "V1",         "name",     "names", "hit",
                                                 "hits", "background", "universe", "value", "score"};
// These always name the experiment of a row.
inline const std::vector<std::string> contrast_names{
    "experiment", "contrast", "comparison", "Comparison (group1/group2)", "cluster", "bait"};
// These do so in a list of hits. In a table of results they may be labels, such as "up" and "down".
inline const std::vector<std::string> group_names{"experiment", "contrast",  "comparison", "cluster",
                                                  "group",      "condition", "bait",       "sample",
                                                  "cell type",  "list"};
// These, like `group_names`, do so in a table of results whose ids repeat across their values.
inline const std::vector<std::string> further_group_names{
    "cluster id", "coef",  "coefficient", "treatment", "time",      "time point",
    "tissue",     "label", "test",        "dataset",   "cell line", "dose"};
inline const std::vector<std::string> significance_names{"p",        "pval",      "pvalue",     "padj",
                                                         "p adjust", "adj p val", "p val adj",  "fdr",
                                                         "qval",     "qvalue",    "significant"};

// Spreadsheet users sum a table up in a last row.
inline const std::vector<std::string> total_names{"total", "totals", "grand total", "sum", "mean", "average"};

}  // namespace termcover
