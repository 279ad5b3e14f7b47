#pragma once

#include "termcover/ranking/results.hpp"

namespace termcover {

class OutputFolder;

/// Stages every .tsv file.
void write_ranking_tables(const RankingResults& results, OutputFolder& folder);

}  // namespace termcover
