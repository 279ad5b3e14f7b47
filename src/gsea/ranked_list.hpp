#pragma once

#include <string>
#include <vector>

#include "termcover/study/study.hpp"

namespace termcover {

struct RankedRow {
    EntityIndex entity;
    double statistic = 0;  ///< It may be infinite.
};

/// Orders the entities, whatever the order of the rows. An entity of several rows takes their median. Ties
/// are broken by a hash of the entities' `names`: in alphabetical order, a family of genes would seem
/// enriched.
RankedList rank_entities(std::vector<RankedRow> rows, const std::vector<std::string>& names);

/// Why the list cannot be tested, as the end of a sentence about it. Empty if it can.
std::string why_untestable(const RankedList& list);

}  // namespace termcover
