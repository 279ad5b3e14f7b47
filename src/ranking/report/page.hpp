#pragma once

#include <string>

#include "termcover/report/ranking_report.hpp"

namespace termcover {

std::string ranking_page(const RankingResults& results, const RankingOrigin& origin);

}  // namespace termcover
