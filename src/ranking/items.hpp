#pragma once

#include <span>

#include "termcover/ranking/ranking.hpp"

namespace termcover {

/// Checks the rows, turns each score so that high is good, marks a missing one as `no_score`, and merges the
/// rows that share an id. Afterwards `ids` holds those of the positives alone, since no other is reported.
void rows_to_items(Dataset& dataset, std::span<const ScoreColumn> columns, Aggregate aggregate);

}  // namespace termcover
