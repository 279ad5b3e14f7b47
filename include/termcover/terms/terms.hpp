#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "termcover/core/index.hpp"
#include "termcover/core/set_list.hpp"
#include "termcover/table/sources.hpp"

namespace termcover {

struct Term {
    std::string id;
    std::string name;        ///< The id again, where the source gives no name.
    std::string collection;  ///< Where it came from, such as "go-bp".
};

/// How much one filter of the loader took out of one source.
struct FilterCount {
    std::string source;  ///< The collection's name.
    std::string filter;  ///< Such as "namespace" or "NOT qualifier".
    std::size_t terms = 0;
    std::size_t rows = 0;
};

/// Another name that an annotation file gives a gene.
struct GeneAlias {
    std::string alias;
    GeneIndex gene;
    bool is_synonym = false;  ///< Otherwise it is the database's own id, such as a UniProt accession.
};

class GeneFinder;

/// Annotation terms with distinct ids, from one or several sources.
struct TermCollection {
    std::vector<Term> terms;         ///< By TermIndex, in byte order of their ids.
    std::vector<std::string> genes;  ///< By GeneIndex, in byte order.
    SetList<GeneIndex> term_genes;   ///< A_i, by TermIndex, ascending.
    std::vector<InputFile> files;
    std::vector<FilterCount> filters;   ///< Only those that removed something.
    std::vector<std::string> notes;     ///< Sentences for the user on how the files were read.
    std::vector<std::string> warnings;  ///< Sentences on what may make a result misleading.
    std::vector<GeneAlias> aliases;     ///< In no order. An alias can stand for several genes.
    /// What the files say of their own date, such as "Gene Ontology release 2024-01-17".
    std::vector<std::string> releases;
    /// Knows the genes' other ids. Null if nothing has prepared it.
    std::shared_ptr<const GeneFinder> finder;
};

/// One file of terms. What is left empty is recognised from the file. A column is a name or a number from 1.
struct TermSource {
    std::filesystem::path file;
    std::string format;  ///< "gmt", "gmx", "gaf" or "table".
    std::string collection;
    std::string sheet;
    std::optional<bool> descriptions;  ///< Whether a GMT or GMX has a description after each id.

    std::string term_column;
    std::string gene_column;
    std::string name_column;
    std::filesystem::path names;     ///< A table of term ids and names.
    std::vector<std::string> where;  ///< Rules that a row must pass.
    std::string organism;
    std::vector<std::string> evidence;
    std::vector<std::string> exclude_evidence;

    std::filesystem::path ontology;  ///< An OBO file, over which annotations are propagated.
    bool regulates = false;
    std::vector<std::string> namespaces;

    bool operator==(const TermSource&) const = default;
};

struct TermSet {
    std::string id;
    std::vector<std::string> genes;
    std::string name;
};

/// Builds the terms from the tables that `sources` name.
std::shared_ptr<TermCollection> read_terms(const std::vector<TermSource>& sources, const Sources& tables);
/// The same from files.
std::shared_ptr<const TermCollection> load_terms(const std::vector<TermSource>& sources);
std::shared_ptr<const TermCollection> make_terms(const std::vector<TermSet>& sets);

}  // namespace termcover
