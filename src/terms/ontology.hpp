#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "terms/raw_terms.hpp"

namespace termcover {

struct OntologyTerm {
    std::string id;
    std::string name;
    std::string name_space;
    std::size_t line = 0;
    bool obsolete = false;
    /// Where its annotations pass to: its parents or, if it is obsolete, its replacements.
    std::vector<std::uint32_t> heirs;
};

struct Ontology {
    std::vector<OntologyTerm> terms;
    IdPool ids;                          ///< With the alternative ids.
    std::vector<std::uint32_t> term_of;  ///< By a number in `ids`.
    InputFile file;
    std::string release;  ///< Such as "Gene Ontology release 2024-01-17". Empty if the file gives none.
};

/// Parents are those over is_a and part_of, and on request over the three kinds of regulates.
Ontology read_obo(const std::string& file, const Sources& tables, bool regulates);

/// One spelling for "BP", "P", "Process" and "biological_process", and so for the other two of GO.
std::string namespace_key(std::string_view name);

/// Gives each term of the ontology its own genes and its descendants'. No `namespaces` means all.
void propagate(const Ontology& ontology, const std::vector<std::string>& namespaces, RawTerms& terms);

}  // namespace termcover
