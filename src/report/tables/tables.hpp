#pragma once

#include <string>
#include <vector>

#include "report/findings.hpp"

namespace termcover {

// Each stages the table of its name, which docs/outputs.md describes. `prefix` is a subfolder, or empty.

void write_enrichment_table(const Findings& findings, OutputFolder& folder);
void write_id_table(const Findings& findings, OutputFolder& folder);

/// front.tsv, front_terms.tsv and, if they were asked for, further_covers.tsv.
void write_front_tables(const Findings& findings, OutputFolder& folder);

void write_cover_table(const Findings& findings, OutputFolder& folder, const std::string& prefix);
void write_term_table(const Findings& findings, OutputFolder& folder, const std::string& prefix);
void write_experiment_table(const Findings& findings, OutputFolder& folder, const std::string& prefix);

/// The files for clusterProfiler and EnrichmentMap: of the cover's terms, or of all without a search.
void write_exports(const Findings& findings, OutputFolder& folder, const std::string& prefix);

/// For each experiment, a name that is safe in any file system and shell, and unique in any letter case.
std::vector<std::string> experiment_file_names(const std::vector<Experiment>& experiments);

}  // namespace termcover
