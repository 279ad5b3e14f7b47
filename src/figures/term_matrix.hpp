#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "figures/columns.hpp"
#include "plot/clustering.hpp"
#include "report/findings.hpp"

namespace termcover {

/// A term of a cover, with what a figure says about it.
struct FigureTerm : WeightedTerm {
    bool pays_price = true;
    std::vector<TermIndex> other_names;
};

/// The terms of the cover that `findings` explain, the strongest first.
std::vector<FigureTerm> figure_terms(const Findings& findings);

struct FigureRow {
    TermIndex term;
    std::string label;
    std::string other_names;
    /// Of the figure's experiments, the one in which the term is most significant.
    ExperimentIndex best;
};

/// The rows and columns of a figure, in the order in which they are drawn.
struct TermMatrix {
    std::vector<FigureRow> rows;
    std::vector<FigureColumn> columns;
    std::vector<Dendrogram::Merge> row_tree;
    std::vector<Dendrogram::Merge> column_tree;
    std::string note;  ///< What the figure leaves out, and what the marks on its labels mean.

    std::vector<std::string> row_labels() const;
    std::vector<std::string> row_notes() const;
};

struct MatrixLimits {
    std::size_t terms = 0;
    std::size_t columns = 0;
};

/// `terms` are a cover's, the strongest first. Past the limits it keeps the strongest, and the columns in
/// which those are most significant. Unless they are clustered, rows that peak in one column stand together.
TermMatrix arrange(const Analysis& analysis, std::span<const FigureTerm> terms, const FigureOptions& options,
                   MatrixLimits limits);

/// The matrix of the figures of `findings`, for its own cover or for another.
TermMatrix arrange(const Findings& findings, std::span<const FigureTerm> terms);

}  // namespace termcover
