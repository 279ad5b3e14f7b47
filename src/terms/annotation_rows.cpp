#include "terms/annotation_rows.hpp"

#include <algorithm>

#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr std::size_t none = std::string_view::npos;

/// A term that goes by its name can hold commas, so only a list of accessions is split at them.
void split_terms(std::string_view cell, bool is_list, std::vector<std::string_view>& ids) {
    split_ids(cell, ",;|", ids);
    if (ids.size() > 1 && !is_list && !std::ranges::all_of(ids, is_accession)) {
        split_ids(cell, ";", ids);
        if (std::ranges::any_of(ids, [](std::string_view id) { return id.find(' ') != none; })) {
            split_ids(cell, "", ids);
        }
    }
}

}  // namespace

AnnotationRows::AnnotationRows(const TableReader& table, const AnnotationLayout& layout,
                               const AnnotationFilter& filter, RowBlock& block) {
    while (const Row* row = block.next()) {
        if (layout.is_gaf && (row->cells.size() < 13 || (*row)[4].find(':') == none)) {
            throw table.error(
                *row, "this is not a whole GAF row, which has 15 to 17 cells and a term id in the fifth");
        }
        const std::size_t term = layout.term.value();
        if (!table.header().empty() && (*row)[term] == table.header()[term]) {
            continue;  // Files that were joined repeat their header.
        }
        const AnnotationFilter::Verdict verdict = filter.test(*row);
        add_terms(*row, layout);
        if (verdict == AnnotationFilter::passed) {
            add_genes(*row, layout);
            add_aliases(*row, layout);
        }
        entries_.push_back(
            {terms_.size(), genes_.size(), aliases_.size(), filter.organism_cell(*row), row->line, verdict});
    }
}

void AnnotationRows::add_terms(const Row& row, const AnnotationLayout& layout) {
    const auto add_cell = [&](std::string_view cell) {
        if (says_no_term(cell)) {
            return;
        }
        const std::size_t ontology_id_size = find_ontology_id(cell).size();
        if (ontology_id_size == cell.size()) {
            terms_.push_back({cell});
            return;
        }
        split_terms(cell, layout.many_terms, pieces_);
        const auto is_bare = [](std::string_view id) {
            return is_accession(id) && id.find(':') == id.rfind(':');
        };
        if (ontology_id_size > 0 && !std::ranges::all_of(pieces_, is_bare)) {
            add_ontology_terms(cell, terms_);
            return;
        }
        for (const std::string_view id : pieces_) {
            terms_.push_back({without_kegg_prefix(id)});
        }
    };
    const std::size_t first = layout.term.value();
    for (std::size_t column = first; column < (layout.terms_fill_row ? row.cells.size() : first + 1);
         ++column) {
        add_cell(row[column]);
    }
    for (const std::size_t column : layout.more_terms) {
        add_cell(row[column]);
    }
    if (layout.name && terms_.size() == entries_.back().terms_end + 1 && !is_missing_id(row[*layout.name])) {
        terms_.back().name = row[*layout.name];
    }
}

void AnnotationRows::add_genes(const Row& row, const AnnotationLayout& layout) {
    const std::string_view cell = row[layout.gene.value()];
    if (layout.one_gene) {
        split_ids(cell, "", pieces_);
    } else {
        split_genes(cell, pieces_);
    }
    // A gene that has no symbol yet goes by its other id.
    for (auto id = layout.gene_ids.begin(); pieces_.empty() && id != layout.gene_ids.end(); ++id) {
        split_genes(row[*id], pieces_);
    }
    genes_.insert(genes_.end(), pieces_.begin(), pieces_.end());
}

void AnnotationRows::add_aliases(const Row& row, const AnnotationLayout& layout) {
    if (layout.gene_ids.empty() || genes_.size() != entries_.back().genes_end + 1) {
        return;
    }
    const std::string_view gene = genes_.back();
    pieces_.assign(1, gene);
    for (const std::size_t column : layout.gene_ids) {
        pieces_.push_back(row[column]);
    }
    pieces_.push_back(layout.synonyms ? row[*layout.synonyms] : "");
    if (pieces_ == last_names_) {
        return;
    }
    last_names_ = pieces_;
    for (std::size_t i = 1; i < last_names_.size(); ++i) {
        const bool is_synonym = i + 1 == last_names_.size();
        // GAF puts "|" between synonyms, and UniProt a space.
        split_ids(last_names_[i], !is_synonym ? "" : layout.is_gaf ? "|" : "; ", pieces_);
        for (const std::string_view alias : pieces_) {
            if (alias != gene) {
                aliases_.push_back({alias, is_synonym});
            }
        }
    }
}

AnnotationRows::Annotation AnnotationRows::operator[](std::size_t row) const {
    const Entry& before = entries_[row];
    const Entry& entry = entries_[row + 1];
    return {std::span(terms_).first(entry.terms_end).subspan(before.terms_end),
            std::span(genes_).first(entry.genes_end).subspan(before.genes_end),
            std::span(aliases_).first(entry.aliases_end).subspan(before.aliases_end),
            entry.organism,
            entry.line,
            entry.verdict};
}

}  // namespace termcover
