#pragma once

#include <memory>
#include <string>
#include <vector>

#include "termcover/ranking/results.hpp"
#include "termcover/report/result_file.hpp"

namespace termcover {

struct NamedTable {
    std::string name;
    TableBlocks blocks;
};

/// Every table that the results have. No row is made until a block is asked for.
std::vector<NamedTable> ranking_tables(const std::shared_ptr<const RankingResults>& results);

}  // namespace termcover
