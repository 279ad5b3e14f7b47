#include "termcover/terms/terms.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/in_parallel.hpp"
#include "hits/presets.hpp"
#include "terms/annotation_layout.hpp"
#include "terms/annotation_table.hpp"
#include "terms/ontology.hpp"
#include "terms/set_file.hpp"
#include "text/cells.hpp"
#include "text/strings.hpp"

namespace termcover {
namespace {

bool has_table_keys(const TermSource& source) {
    return !(source.term_column + source.gene_column + source.name_column + source.organism).empty() ||
           !source.where.empty() || !source.evidence.empty() || !source.exclude_evidence.empty() ||
           (!source.namespaces.empty() && source.ontology.empty());
}

/// Empty where only the content can tell.
std::string declared_format(const TermSource& source) {
    const std::string extension = extension_of(source.file);
    if (extension == ".obo") {
        throw InputError(source.file,
                         "is an ontology, which has no genes; give a GAF file or a table as the terms, "
                         "and this file under the key \"ontology\"");
    }
    if (source.format.empty()) {
        return extension == ".gmt" || extension == ".gmx" || extension == ".gaf" ? extension.substr(1)
               : has_table_keys(source)                                          ? "table"
                                                                                 : "";
    }
    if (source.format != "gmt" && source.format != "gmx" && source.format != "gaf" &&
        source.format != "table") {
        throw InputError(
            source.file,
            fmt::format("\"format\" must be gmt, gmx, gaf or table, but it is \"{}\"", source.format))
            .advise(".format");
    }
    return source.format;
}

void read_file(const TermSource& source, const Sources& tables, RawTerms& terms) {
    const std::string format = declared_format(source);
    const bool as_sets = format == "gmt" || format == "gmx";
    if (as_sets && has_table_keys(source)) {
        throw InputError(source.file,
                         "holds whole sets, so the keys for columns, rules, evidence and organism do not "
                         "apply, and \"namespaces\" needs an \"ontology\"");
    }
    const bool may_have_header = !as_sets && format != "gaf";
    TableReader table = tables.open(
        source.file,
        {.known_columns = may_have_header ? annotation_column_names(source) : std::vector<std::string>(),
         .sheet = source.sheet,
         .ragged = !may_have_header});
    if (const Preset* preset = format.empty() ? find_preset(table, "") : nullptr) {
        throw InputError(source.file, fmt::format("is a table of results ({}), not of terms; give it as "
                                                  "\"hits\", and a file such as a GMT as \"terms\"",
                                                  preset->name));
    }
    if (format == "gmt" && source.format.empty() && source.descriptions != false &&
        table.column_count() == 2) {
        throw InputError(source.file,
                         "has two columns, so it is no GMT, whose lines are an id, a description and "
                         "the genes; if it pairs terms with genes, set \"format\" to table")
            .advise(".format", "table");
    }
    const bool is_gmx = format == "gmx" || (format.empty() && looks_like_gmx(table));
    if (as_sets || is_gmx || (format.empty() && !holds_annotations(table))) {
        if (!as_sets) {
            table.read_as_ragged();
        }
        read_sets(table, is_gmx ? SetLayout::gmx : SetLayout::gmt, source.descriptions, terms);
        clean_labels(terms);
    } else {
        read_annotations(table, source, terms);
    }
    terms.files.push_back(table.record());
    const std::vector<std::string> skipped = table.notes();
    terms.notes.insert(terms.notes.end(), skipped.begin(), skipped.end());
}

void check_has_terms(const RawTerms& terms) {
    if (std::ranges::any_of(terms.terms, [](const RawTerm& term) { return !term.genes.empty(); })) {
        return;
    }
    std::vector<std::string> filters;
    for (const FilterCount& count : terms.filters) {
        filters.push_back(count.filter);
    }
    throw InputError(terms.file, filters.empty()
                                     ? "has no term with a gene; a GMT line is an id, a description and the "
                                       "genes, and a table has a column of terms and one of genes"
                                     : "no term is left after the filters " + quoted_list(filters));
}

RawTerms read_source(const TermSource& source, const Sources& tables) {
    if (source.regulates && source.ontology.empty()) {
        throw InputError(source.file, "the key \"regulates\" needs an \"ontology\"").advise(".ontology");
    }
    RawTerms terms{.file = source.file,
                   .collection = source.collection.empty() ? stem_of(source.file) : source.collection};
    if (source.ontology.empty()) {
        read_file(source, tables, terms);
    } else {
        Ontology ontology;
        side_by_side([&] { read_file(source, tables, terms); },
                     [&] { ontology = read_obo(source.ontology, tables, source.regulates); });
        propagate(ontology, source.namespaces, terms);
    }
    if (!source.names.empty()) {
        read_term_names(source.names, tables, terms);
    }
    check_has_terms(terms);
    return terms;
}

}  // namespace

std::shared_ptr<TermCollection> read_terms(const std::vector<TermSource>& sources, const Sources& tables) {
    if (sources.empty()) {
        throw InputError("no terms are given; name a file such as a GMT under the key \"terms\"")
            .advise("terms");
    }
    std::vector<RawTerms> parts(sources.size());
    in_parallel(sources.size(), [&](std::size_t i) { parts[i] = read_source(sources[i], tables); });
    return std::make_shared<TermCollection>(merge_terms(std::move(parts)));
}

std::shared_ptr<const TermCollection> make_terms(const std::vector<TermSet>& sets) {
    std::vector<RawTerms> parts(1);
    RawTerms& terms = parts.front();
    terms.file = terms.collection = "terms";
    for (const TermSet& set : sets) {
        RawTerm& term = terms.terms.emplace_back(RawTerm{set.id, set.name, terms.terms.size() + 1});
        for (const std::string& gene : set.genes) {
            if (!clean_id(gene).empty()) {
                term.genes.push_back(terms.add_gene(clean_id(gene), term.line));
            }
        }
    }
    return std::make_shared<TermCollection>(merge_terms(std::move(parts)));
}

}  // namespace termcover
