#pragma once

#include "report/findings.hpp"
#include "termcover/table/table.hpp"

namespace termcover {

/// The dot plot's data, with all that another plotting library needs to draw it. Each cell has a row, or two
/// where up and down are both significant. A cell with no dot has no size and no colour.
Table dot_plot_table(const Findings& findings);

}  // namespace termcover
