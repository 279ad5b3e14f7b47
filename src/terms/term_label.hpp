#pragma once

#include <string_view>
#include <vector>

namespace termcover {

/// Whether it has the form of a term's id in a database: GO:0008150, R-HSA-109582, WP23, hsa04110.
bool is_accession(std::string_view text);

struct TermLabel {
    std::string_view id;
    std::string_view name;  ///< Empty where there is none.
};

/// The id and the name that a collection packs into a set's first two fields, each in its own way.
TermLabel parse_label(std::string_view label, std::string_view description = {});

/// The first id of GO or HPO in a text, such as "P:GO:0008150" or "nucleus [GO:0005634]". Empty if it has
/// none.
std::string_view find_ontology_id(std::string_view text);

/// Adds every term of GO or HPO in a cell, with the name that UniProt or Trinotate puts beside it.
void add_ontology_terms(std::string_view cell, std::vector<TermLabel>& terms);

/// KEGG's links call a pathway "path:hsa04110", and its lists and everyone else "hsa04110".
std::string_view without_kegg_prefix(std::string_view id);

/// Whether a cell where terms belong says that there are none, in the words of some annotation tool.
bool says_no_term(std::string_view cell);

}  // namespace termcover
