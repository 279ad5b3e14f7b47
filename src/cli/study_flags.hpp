#pragma once

#include <vector>

#include "cli/command.hpp"
#include "config/run_config.hpp"

namespace termcover {

/// CONFIG and the flags that describe a study, then a command's `own`, then --set.
std::vector<Flag> with_study_flags(const std::vector<Flag>& own);

RunConfig read_run_config(Arguments arguments);

/// A message about a file names config keys. If the file came from a flag, this adds the flags for them.
std::string with_flag_advice(const std::string& message, const Arguments& arguments);

}  // namespace termcover
