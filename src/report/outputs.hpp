#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/findings.hpp"
#include "termcover/report/cover_result.hpp"

// The list of a result's tables and files. A new table takes one line in outputs.cpp.

namespace termcover {

/// Those that these findings have.
std::vector<std::string> table_names(const Findings& findings);
/// An unknown name is an InputError. The blocks refer to the findings, which must outlive them.
TableBlocks table_named(const Findings& findings, std::string_view name);

/// They refer to the findings too.
std::vector<ResultFile> result_files(const Findings& findings, FileSet set);

}  // namespace termcover
