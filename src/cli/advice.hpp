#pragma once

#include <string>

#include "cli/command.hpp"
#include "termcover/core/error.hpp"

namespace termcover {

/// The error's message, followed by its advice as flags that can be pasted into the command.
std::string with_flag_advice(const InputError& error, const Arguments& arguments);

}  // namespace termcover
