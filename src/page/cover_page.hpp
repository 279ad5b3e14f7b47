#pragma once

#include <string>

#include "report/findings.hpp"

namespace termcover {

/// The text of report.html.
std::string cover_page(const Findings& findings);

}  // namespace termcover
