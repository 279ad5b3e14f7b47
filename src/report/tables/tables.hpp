#pragma once

#include <string>
#include <vector>

#include "report/findings.hpp"
#include "termcover/report/result_file.hpp"

// docs/outputs.md describes each table. Blocks and files refer to the findings, which must outlive them.

namespace termcover {

Table cover_table(const Findings& findings);
TableBlocks term_table(const Findings& findings);
TableBlocks enrichment_table(const Findings& findings);
Table experiment_table(const Findings& findings);
TableBlocks id_table(const Findings& findings);

Table front_table(const Findings& findings);
TableBlocks front_term_table(const Findings& findings);
Table size_table(const Findings& findings);
Table size_term_table(const Findings& findings);
Table further_cover_table(const Findings& findings);

/// What clusterProfiler's compareCluster gives, for Fisher tests or for ranked ones.
TableBlocks compare_cluster_table(const Findings& findings);
/// The files for EnrichmentMap, and the cover as GMT.
std::vector<ResultFile> export_files(const Findings& findings);

/// For each experiment, a name that is safe in any file system and shell, and unique in any letter case.
std::vector<std::string> experiment_file_names(const std::vector<Experiment>& experiments);

}  // namespace termcover
