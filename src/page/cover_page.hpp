#pragma once

#include <string>

#include "figures/term_matrix.hpp"
#include "report/findings.hpp"

namespace termcover {

/// The text of report.html.
std::string cover_page(const Findings& findings);

/// The JSON that the page's scripts read; assets/cover_data.js names its parts.
std::string cover_page_data(const Findings& findings, const TermMatrix& matrix);

}  // namespace termcover
