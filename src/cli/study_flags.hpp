#pragma once

#include <vector>

#include "cli/command.hpp"
#include "config/run_config.hpp"

namespace termcover {

/// CONFIG and the flags that describe a study, then a command's `own` and `more`, then --set.
std::vector<Flag> with_study_flags(const std::vector<Flag>& own, const std::vector<Flag>& more = {});

RunConfig read_run_config(Arguments arguments);

/// The flags for the keys under `figure`.
std::vector<Flag> figure_flags();

}  // namespace termcover
