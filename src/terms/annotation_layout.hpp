#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "termcover/terms/terms.hpp"

namespace termcover {

/// Where a table of annotations, such as GAF or gene2go, keeps what.
struct AnnotationLayout {
    using Column = std::optional<std::size_t>;

    Column term;
    std::vector<std::size_t> more_terms;  ///< Such as Trinotate's, which has a column for each search.
    bool terms_fill_row = false;          ///< Every cell after `term` is a term too, as in WEGO's format.
    Column gene;
    std::vector<std::size_t> gene_ids;  ///< Other ids of the same gene, such as its accession.
    Column synonyms;
    Column name;
    Column qualifier;
    Column evidence;
    Column aspect;
    Column organism;
    bool is_gaf = false;
    bool is_guess = false;          ///< Only their content showed which of several columns to read.
    bool organism_is_last = false;  ///< Reactome leaves out an empty evidence cell.
    bool one_gene = false;          ///< A gene cell is never a list.
    bool many_terms = false;        ///< A term cell is a list, whatever its ids look like.
};

/// The names that the header of an annotation table, or of a table of names, may hold.
std::vector<std::string> annotation_column_names(const TermSource& source);

/// Whether the first rows are those of an annotation table rather than of a GMT.
bool holds_annotations(const TableReader& table);

/// Its `term` and `gene` are set, or else it throws.
AnnotationLayout find_annotation_layout(const TableReader& table, const TermSource& source);

/// The columns of ids and of names in a table of names.
std::pair<std::size_t, std::size_t> find_name_columns(const TableReader& table);

}  // namespace termcover
