#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "figures/term_matrix.hpp"
#include "plot/canvas.hpp"

namespace termcover {

/// The figures of a cover. A study of ranks adds "running_score/N_ID" for its Nth strongest term.
std::vector<std::string> figure_names(const Findings& findings);

/// One of them as SVG. The figure of an empty cover says why it is empty.
std::string draw_figure(const Findings& findings, std::string_view name);

// The same figures for any matrix that has rows.

/// Terms against experiments. With a single column, it is `best_experiment_figure`.
std::string dot_plot_figure(const Findings& findings, const TermMatrix& matrix);
std::string heatmap_figure(const Findings& findings, const TermMatrix& matrix);
/// Each term along an axis of its effect, in the column where it is most significant.
std::string best_experiment_figure(const Findings& findings, const TermMatrix& matrix);
/// Terms against some of their hits.
std::string gene_figure(const Findings& findings, const TermMatrix& matrix);
/// Its matrix, which has only as many of the strongest terms as can each show a few genes.
TermMatrix gene_matrix(const Findings& findings);

/// How many of the strongest selected terms get a plot of their running score.
std::size_t running_score_count(const Findings& findings);
/// The running sum of a term of a study of ranks, in its best experiment.
std::string running_score_figure(const Findings& findings, TermIndex term);

/// Its first series has a circle for each cover, in their order.
std::string front_figure(const Findings& findings);

Sheet sheet_of(const Findings& findings);

}  // namespace termcover
