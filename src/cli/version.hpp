#pragma once

#include <string>

namespace termcover {

/// The program's name, version and commit.
std::string version_line();

}  // namespace termcover
