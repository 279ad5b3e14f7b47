#pragma once

#include <vector>

#include "scores/score_table.hpp"
#include "termcover/study/study.hpp"

namespace termcover {

/// Adds an experiment for each list of another tool's results, and accounts for every term id.
void add_scores(const std::vector<ScoreList>& lists, Study& study);

}  // namespace termcover
