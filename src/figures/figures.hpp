#pragma once

#include <string>

#include "figures/term_matrix.hpp"
#include "report/findings.hpp"

namespace termcover {

/// What a figure of this many terms and experiments leaves out; empty if nothing.
std::string omissions(const Findings& findings, std::size_t terms, std::size_t experiments);

// Each gives SVG, for a file or for the page. The figure of an empty cover says why it is empty.

std::string heatmap_figure(const Findings& findings, const TermMatrix& matrix);

/// Each of the strongest terms in its best experiment.
std::string dot_plot_figure(const Findings& findings);

/// Its first series has a circle for each cover, in their order.
std::string front_figure(const Findings& findings);

}  // namespace termcover
