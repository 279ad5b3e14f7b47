#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/table_reader.hpp"

namespace termcover {

/// Where a table of annotations, such as GAF or gene2go, keeps what.
struct AnnotationLayout {
    using Column = std::optional<std::size_t>;

    Column term;
    Column gene;
    Column name;
    Column qualifier;
    Column evidence;
    Column aspect;
    Column organism;
    bool is_gaf = false;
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
