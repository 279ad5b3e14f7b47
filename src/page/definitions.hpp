#pragma once

#include <string>

#include "report/findings.hpp"

// Each gives HTML that defines the terms of art that first show in one section of the page.

namespace termcover {

std::string overview_definitions(const Findings& findings);
std::string cover_definitions(const Findings& findings);
std::string front_definitions(const Findings& findings);
std::string id_definitions();

}  // namespace termcover
