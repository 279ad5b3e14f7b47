#pragma once

#include <vector>

#include "scores/score_table.hpp"
#include "study/entities.hpp"

namespace termcover {

/// Adds the experiments of other tools' results, and accounts for every term id. `genes` has each file's
/// genes.
void add_scores(const std::vector<ScoreFile>& files, const std::vector<ResolvedList>& genes, Study& study);

}  // namespace termcover
