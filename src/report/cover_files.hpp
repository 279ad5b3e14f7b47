#pragma once

#include <string>

#include "report/findings.hpp"

namespace termcover {

// The files that differ from one cover of the front to another. `prefix` is a subfolder, or empty.

/// The page and the figures, where the options ask for them.
void write_pictures(const Findings& findings, OutputFolder& folder, const std::string& prefix);

/// cover.tsv, terms.tsv, experiments.tsv and the exports.
void write_explanations(const Findings& findings, OutputFolder& folder, const std::string& prefix);

}  // namespace termcover
