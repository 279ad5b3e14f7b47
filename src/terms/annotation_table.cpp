#include "terms/annotation_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "table/rules.hpp"
#include "terms/annotation_layout.hpp"
#include "terms/ontology.hpp"
#include "terms/term_label.hpp"

namespace termcover {
namespace {

/// What removed a row, in the order of the tests.
enum Filter { organism, negation, evidence, aspect, rules, passed };
constexpr std::array<std::string_view, passed> filter_names{"organism", "NOT qualifier", "evidence",
                                                            "namespace", "where"};

/// A taxon as its number, and a name in lower case. GAF may add a second, interacting taxon.
std::string organism_key(std::string_view cell) {
    cell = cell.substr(0, cell.find('|'));
    return lower_case(cell.substr(cell.find(':') + 1));
}

bool is_negated(std::string_view qualifiers) {
    for (std::size_t start = 0; start < qualifiers.size();
         start = std::min(qualifiers.find('|', start), qualifiers.size()) + 1) {
        const std::string word = lower_case(qualifiers.substr(start, 4));
        if (word == "not" || word == "not|" || word == "not " || word == "not_") {
            return true;
        }
    }
    return false;
}

class RowFilter {
public:
    RowFilter(const TableReader& table, const TermSource& source, const AnnotationLayout& layout)
        : layout_(layout), rules_(table, source.where, "where"), organism_(organism_key(source.organism)) {
        const auto need = [&](bool asked, AnnotationLayout::Column column, std::string_view key) {
            if (asked && !column) {
                throw InputError(table.file(),
                                 fmt::format("has no column for the key \"{}\"; {}. The key \"where\" "
                                             "tests any column",
                                             key, table.describe_columns()));
            }
        };
        // With an ontology, the namespace is tested after propagation, since part_of can cross namespaces.
        for (const std::string& name :
             source.ontology.empty() ? source.namespaces : std::vector<std::string>()) {
            aspects_.insert(namespace_key(name));
        }
        for (const std::string& code : source.evidence) {
            evidence_.insert(lower_case(code));
        }
        for (const std::string& code : source.exclude_evidence) {
            excluded_.insert(lower_case(code));
        }
        need(!organism_.empty(), layout.organism, "organism");
        need(!evidence_.empty() || !excluded_.empty(), layout.evidence, "evidence");
        need(!aspects_.empty(), layout.aspect, "namespaces");
    }

    std::string_view organism_cell(const Row& row) const {
        return layout_.organism ? row[layout_.organism_is_last ? row.width() - 1 : *layout_.organism] : "";
    }

    Filter test(const Row& row) const {
        if (!organism_.empty() && organism_key(organism_cell(row)) != organism_) {
            return organism;
        }
        if (layout_.qualifier && is_negated(row[*layout_.qualifier])) {
            return negation;
        }
        if (!evidence_.empty() || !excluded_.empty()) {
            const std::string code = lower_case(row[*layout_.evidence]);
            if (excluded_.contains(code) || (!evidence_.empty() && !evidence_.contains(code))) {
                return evidence;
            }
        }
        if (!aspects_.empty() && !aspects_.contains(namespace_key(row[*layout_.aspect]))) {
            return aspect;
        }
        return rules_.passes(row) ? passed : rules;
    }

private:
    AnnotationLayout layout_;
    Rules rules_;
    std::string organism_;
    std::set<std::string> aspects_;
    std::set<std::string> evidence_;
    std::set<std::string> excluded_;
};

struct Annotation {
    std::string_view terms;
    std::string_view genes;
    std::string_view name;
    std::string_view organism;
    std::size_t line = 0;
    Filter filter = passed;
};

/// Gathers the rows into terms, and counts what the filters took.
class Gatherer {
public:
    Gatherer(const AnnotationLayout& layout, RawTerms& terms) : layout_(layout), terms_(terms) {}

    void add(const Annotation& row) {
        if (row.organism != last_organism_ && (row.filter == passed || row.filter == organism)) {
            last_organism_ = row.organism;
            (row.filter == passed ? kept_organisms : other_organisms)
                .emplace(organism_key(row.organism), row.organism);
        }
        split_terms(row.terms);
        if (layout_.one_gene) {
            split_ids(row.genes, "", gene_ids_);
        } else {
            split_genes(row.genes, gene_ids_);
        }
        ++rows_[row.filter];
        for (const std::string_view id : term_ids_) {
            const std::size_t index = ids_.add(id);
            if (index == terms_.terms.size()) {
                terms_.terms.push_back({std::string(id), "", row.line});
                furthest_.push_back(row.filter);
            }
            furthest_[index] = std::max(furthest_[index], row.filter);
            if (row.filter != passed) {
                continue;
            }
            RawTerm& term = terms_.terms[index];
            // Of two names the least is kept, whichever row comes first.
            if (term_ids_.size() == 1 && !is_missing_id(row.name) &&
                (term.name.empty() || row.name < term.name)) {
                term.name = row.name;
            }
            for (const std::string_view gene : gene_ids_) {
                term.genes.push_back(terms_.add_gene(gene, row.line));
            }
        }
    }

    /// A term with no row left counts against the last filter that one of its rows reached.
    void finish() {
        for (std::size_t filter = 0; filter < passed; ++filter) {
            terms_.count_removed(filter_names[filter], std::count(furthest_.begin(), furthest_.end(), filter),
                                 rows_[filter]);
        }
        std::erase_if(terms_.terms,
                      [&](const RawTerm& term) { return furthest_[*ids_.find(term.id)] != passed; });
    }

    std::map<std::string, std::string> kept_organisms;
    std::map<std::string, std::string> other_organisms;

private:
    /// A term that goes by its name can hold commas, so only a list of accessions is split.
    void split_terms(std::string_view cell) {
        split_ids(cell, ",;|", term_ids_);
        if (term_ids_.size() > 1 && !layout_.many_terms &&
            !std::all_of(term_ids_.begin(), term_ids_.end(), is_accession)) {
            split_ids(cell, ";", term_ids_);
            const auto is_phrase = [](std::string_view id) { return id.find(' ') != std::string_view::npos; };
            if (std::any_of(term_ids_.begin(), term_ids_.end(), is_phrase)) {
                split_ids(cell, "", term_ids_);
            }
        }
    }

    AnnotationLayout layout_;
    RawTerms& terms_;
    IdPool ids_;
    std::vector<Filter> furthest_;
    std::array<std::size_t, passed + 1> rows_{};
    std::string last_organism_;
    std::vector<std::string_view> term_ids_;
    std::vector<std::string_view> gene_ids_;
};

void check_organisms(const Gatherer& gatherer, const TermSource& source, bool is_gaf, RawTerms& terms) {
    const bool none_kept = gatherer.kept_organisms.empty();
    std::vector<std::string> names;
    for (const auto& [key, name] : none_kept ? gatherer.other_organisms : gatherer.kept_organisms) {
        names.push_back(name);
    }
    if (none_kept && !names.empty() && terms.terms.empty()) {
        throw InputError(source.file, fmt::format("no row is left for the organism \"{}\"; the file has {}",
                                                  source.organism, quoted_list(names)));
    }
    if (none_kept || names.size() < 2) {
        return;
    }
    const std::string mixed =
        fmt::format("has the organisms {}; the key \"organism\" chooses one", quoted_list(names));
    // One species' GAF often has several taxa, for its strains and viruses.
    if (!is_gaf && source.where.empty()) {
        throw InputError(source.file, mixed);
    }
    terms.note(mixed);
}

}  // namespace

void read_annotations(TableReader& table, const TermSource& source, RawTerms& terms) {
    const AnnotationLayout layout = find_annotation_layout(table, source);
    const RowFilter filter(table, source, layout);
    Gatherer gatherer(layout, terms);
    table.for_each_block([&](RowBlock& block) {
        std::vector<Annotation> rows;
        while (const Row* row = block.next()) {
            if (layout.is_gaf && (row->cells.size() < 13 || (*row)[4].find(':') == std::string_view::npos)) {
                throw table.error(
                    *row, "this is not a whole GAF row, which has 15 to 17 cells and a term id in the fifth");
            }
            const std::string_view term = (*row)[*layout.term];
            if (table.header().empty() || term != table.header()[*layout.term]) {
                rows.push_back({term, (*row)[*layout.gene], layout.name ? (*row)[*layout.name] : "",
                                filter.organism_cell(*row), row->line, filter.test(*row)});
            }
        }
        return [&gatherer, rows = std::move(rows)] {
            for (const Annotation& row : rows) {
                gatherer.add(row);
            }
        };
    });
    gatherer.finish();
    check_organisms(gatherer, source, layout.is_gaf, terms);
    if (source.ontology.empty() && (layout.is_gaf || layout.qualifier)) {
        terms.note(
            "its annotations are not propagated to parent terms; the key \"ontology\" names an OBO file for "
            "that");
    }
}

void read_term_names(const std::filesystem::path& file, const Sources& tables, RawTerms& terms) {
    TableReader table = tables.open(file, {.known_columns = annotation_column_names({})});
    const auto columns = find_name_columns(table);
    TextMap<RawTerm*> by_id;
    for (RawTerm& term : terms.terms) {
        by_id.emplace(term.id, &term);
    }
    std::size_t named = 0;
    table.for_each_row([&](const Row& row) {
        const auto term = by_id.find(clean_id(row[columns.first]));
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
