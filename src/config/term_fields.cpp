#include "config/input_fields.hpp"

namespace termcover {

Value terms_value(TermSource& source) {
    return object_value(
        file_fields(source.file, source.sheet) +
            Fields{
                {"format", text_value(source.format), "gmt, gmx, gaf or table"},
                {"collection", text_value(source.collection), "What reports call these terms"},
                descriptions_field(source.descriptions),
                {"term_column", text_value(source.term_column), "The column of term ids"},
                {"gene_column", text_value(source.gene_column), "The column of genes"},
                {"name_column", text_value(source.name_column), "The column of term names"},
                {"names", path_value(source.names), "A table of term ids and names"},
                {"where", texts_value(source.where), "Rules that a row must pass"},
                {"organism", text_value(source.organism), "The one organism to keep, as the file writes it"},
                {"evidence", texts_value(source.evidence), "The evidence codes to keep"},
                {"exclude_evidence", texts_value(source.exclude_evidence), "The evidence codes to drop"},
                {"ontology", path_value(source.ontology),
                 "An OBO file, over which annotations are propagated"},
                {"regulates", switch_value(source.regulates), "Propagate over the regulates relations too"},
                {"namespaces", texts_value(source.namespaces), "The namespaces to keep: BP, MF, CC"}},
        "file");
}

}  // namespace termcover
