#pragma once

#include <string>

#include "cli/command.hpp"
#include "termcover/core/error.hpp"

namespace termcover {

/// The error's message, followed by its advice as flags that can be pasted into the command.
/// `config` is the resolved config of the call, with paths from the working folder; or empty.
std::string with_flag_advice(const InputError& error, const std::vector<Flag>& flags,
                             const std::string& config);

}  // namespace termcover
