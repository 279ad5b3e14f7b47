#pragma once

#include <string>

#include "termcover/ranking/ranking_result.hpp"

namespace termcover {

std::string ranking_page(const RankingResult& result);

}  // namespace termcover
