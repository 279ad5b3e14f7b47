#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "terms/row_filter.hpp"
#include "terms/term_label.hpp"

namespace termcover {

/// The rows of one block of an annotation table, with their cells taken apart. Blocks are read in parallel,
/// so all that needs no shared state is done here.
class AnnotationRows {
public:
    struct Alias {
        std::string_view text;
        bool is_synonym = false;
    };

    struct Annotation {
        std::span<const TermLabel> terms;
        std::span<const std::string_view> genes;
        std::span<const Alias> aliases;  ///< Of its one gene. Empty if the row before has given them.
        std::string_view organism;
        std::size_t line = 0;
        AnnotationFilter::Verdict verdict = AnnotationFilter::passed;
    };

    AnnotationRows(const TableReader& table, const AnnotationLayout& layout, const AnnotationFilter& filter,
                   RowBlock& block);

    std::size_t size() const { return entries_.size() - 1; }
    Annotation operator[](std::size_t row) const;

private:
    /// A row, with where its terms, genes and aliases end.
    struct Entry {
        std::size_t terms_end = 0;
        std::size_t genes_end = 0;
        std::size_t aliases_end = 0;
        std::string_view organism;
        std::size_t line = 0;
        AnnotationFilter::Verdict verdict = AnnotationFilter::passed;
    };

    void add_terms(const Row& row, const AnnotationLayout& layout);
    void add_genes(const Row& row, const AnnotationLayout& layout);
    void add_aliases(const Row& row, const AnnotationLayout& layout);

    std::vector<Entry> entries_{1};
    std::vector<TermLabel> terms_;
    std::vector<std::string_view> genes_;
    std::vector<Alias> aliases_;
    std::vector<std::string_view> pieces_;
    std::vector<std::string_view> last_names_;  ///< The gene and the ids of the last row that gave aliases.
};

}  // namespace termcover
