#include "terms/annotation_table.hpp"

#include <absl/container/flat_hash_set.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <map>

#include "terms/annotation_rows.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

/// Gathers the rows into terms, and counts what the filters took.
class Gatherer {
public:
    explicit Gatherer(RawTerms& terms) : terms_(terms) {}

    void add(const AnnotationRows::Annotation& row) {
        const bool passed = row.verdict == AnnotationFilter::passed;
        if (row.organism != last_organism_ && !is_missing_id(row.organism) &&
            (passed || row.verdict == AnnotationFilter::organism)) {
            last_organism_ = row.organism;
            (passed ? kept_organisms : other_organisms).emplace(organism_key(row.organism), row.organism);
        }
        ++rows_[row.verdict];
        rows_without_term_ += passed && row.terms.empty() ? 1 : 0;
        rows_without_gene_ += passed && !row.terms.empty() && row.genes.empty() ? 1 : 0;
        genes_.clear();
        for (const std::string_view gene : row.genes) {
            genes_.push_back(terms_.add_gene(gene, row.line));
        }
        for (const auto& [text, is_synonym] : row.aliases) {
            if (known_aliases_.emplace(alias_texts_.add(text), genes_.front(), is_synonym).second) {
                assert(genes_.size() == 1);
                terms_.aliases.push_back({std::string(text), genes_.front(), is_synonym});
            }
        }
        for (const TermLabel& label : row.terms) {
            add_term(label, row);
        }
    }

    /// Removes the terms that have no row left. Each is counted under the last filter that one of its rows
    /// reached.
    void finish() {
        for (std::size_t filter = 0; filter < AnnotationFilter::passed; ++filter) {
            terms_.count_removed(AnnotationFilter::names[filter], std::ranges::count(furthest_, filter),
                                 rows_[filter]);
        }
        terms_.count_removed("no term in the row", 0, rows_without_term_);
        terms_.count_removed("no gene in the row", 0, rows_without_gene_);
        const RawTerm* const first = terms_.terms.data();
        std::erase_if(terms_.terms, [&](const RawTerm& term) {
            return furthest_[&term - first] != AnnotationFilter::passed;
        });
    }

    std::map<std::string, std::string> kept_organisms;
    std::map<std::string, std::string> other_organisms;

private:
    void add_term(const TermLabel& label, const AnnotationRows::Annotation& row) {
        const std::size_t index = ids_.add(label.id);
        if (index == terms_.terms.size()) {
            terms_.terms.push_back({std::string(label.id), "", row.line});
            furthest_.push_back(row.verdict);
        }
        furthest_[index] = std::max(furthest_[index], row.verdict);
        if (row.verdict != AnnotationFilter::passed) {
            return;
        }
        RawTerm& term = terms_.terms[index];
        // Of two names, the first in byte order is kept, so that the order of the rows does not matter.
        if (!label.name.empty() && (term.name.empty() || label.name < term.name)) {
            term.name = label.name;
        }
        term.genes.insert(term.genes.end(), genes_.begin(), genes_.end());
    }

    RawTerms& terms_;
    IdPool ids_;
    std::vector<AnnotationFilter::Verdict> furthest_;
    std::array<std::size_t, AnnotationFilter::passed + 1> rows_{};
    std::size_t rows_without_term_ = 0;
    std::size_t rows_without_gene_ = 0;
    std::string last_organism_;
    std::vector<GeneIndex> genes_;  ///< Of the present row.
    IdPool alias_texts_;
    absl::flat_hash_set<std::tuple<std::uint32_t, std::uint32_t, bool>> known_aliases_;
};

/// The date in the header of a GAF or GPAD, which each version of the formats names in its own way.
void add_release(const TableReader& table, RawTerms& terms) {
    for (const std::string_view wanted : {"!dategenerated", "!generated", "!submissiondate"}) {
        for (const std::string_view line : table.preamble()) {
            const std::size_t colon = line.find(':');
            const std::string_view value = trimmed(line.substr(colon + 1));
            if (name_key(line.substr(0, colon)) == wanted && !value.empty() && is_digit(value.front())) {
                terms.releases.push_back(
                    fmt::format("annotations generated {}", value.substr(0, value.find_first_of(" T\t"))));
                return;
            }
        }
    }
}

void check_organisms(const Gatherer& gatherer, const TermSource& source, bool is_gaf, RawTerms& terms) {
    const bool none_kept = gatherer.kept_organisms.empty();
    std::vector<std::string> names;
    for (const auto& [key, name] : none_kept ? gatherer.other_organisms : gatherer.kept_organisms) {
        names.push_back(name);
    }
    if (none_kept && !names.empty() && terms.terms.empty()) {
        throw InputError(source.file, fmt::format("no row is left for the organism \"{}\"; the file has {}",
                                                  source.organism, quoted_list(names)))
            .advise(".organism", names.size() == 1 ? names.front() : "");
    }
    if (none_kept || names.size() < 2) {
        return;
    }
    const std::string mixed =
        fmt::format("has the organisms {}; the key \"organism\" chooses one", quoted_list(names));
    // One species' GAF often has several taxa, for its strains and viruses.
    if (!is_gaf && source.where.empty()) {
        throw InputError(source.file, mixed).advise(".organism");
    }
    terms.note(mixed);
}

TableReader open_names(const std::string& file, const Sources& tables) {
    try {
        return tables.open(file, {.known_columns = annotation_column_names({})});
    } catch (const InputError& error) {
        if (error.key() == ".sheet") {  // That key belongs to the file of terms, so it would not help here.
            throw InputError(file,
                             "has several sheets; save the one with the terms' names as a file of its own");
        }
        throw;
    }
}

}  // namespace

void read_annotations(TableReader& table, const TermSource& source, RawTerms& terms) {
    const AnnotationLayout layout = find_annotation_layout(table, source);
    const AnnotationFilter filter(table, source, layout);
    Gatherer gatherer(terms);
    table.for_each_block([&](RowBlock& block) {
        return [&gatherer, rows = AnnotationRows(table, layout, filter, block)] {
            for (std::size_t row = 0; row < rows.size(); ++row) {
                gatherer.add(rows[row]);
            }
        };
    });
    gatherer.finish();
    check_organisms(gatherer, source, layout.is_gaf, terms);
    add_release(table, terms);
    if (layout.is_guess) {
        terms.note(
            fmt::format("the genes are read from column {} and the terms from column {}{}; the keys "
                        "\"gene_column\" and \"term_column\" choose others",
                        table.column_name(layout.gene.value()), table.column_name(layout.term.value()),
                        layout.terms_fill_row ? " onwards" : ""));
    }
    if (source.ontology.empty() && (layout.is_gaf || layout.qualifier)) {
        terms.warnings.push_back(fmt::format(
            R"(The annotations of {} are not propagated, so each term lacks the genes of the terms below it, and many true results are missed. Give an OBO file, such as go-basic.obo, as "ontology".)",
            source.file.filename().string()));
    }
}

void read_term_names(const std::filesystem::path& file, const Sources& tables, RawTerms& terms) {
    TableReader table = open_names(file, tables);
    const auto columns = find_name_columns(table);
    const auto bare = [](std::string_view id) {
        return without_kegg_prefix(id.substr(id.starts_with("ko:") ? 3 : 0));
    };
    TextMap<RawTerm*> by_id;
    for (RawTerm& term : terms.terms) {
        by_id.emplace(bare(term.id), &term);
    }
    std::size_t named = 0;
    table.for_each_row([&](const Row& row) {
        const auto term = by_id.find(bare(clean_id(row[columns.first])));
        if (term != by_id.end() && !is_missing_id(row[columns.second])) {
            term->second->name = row[columns.second];
            ++named;
        }
    });
    if (named == 0) {
        terms.note("none of its terms is named in " + file.filename().string());
    }
    terms.files.push_back(table.record());
}

}  // namespace termcover
