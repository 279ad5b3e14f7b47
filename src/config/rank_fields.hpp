#pragma once

#include "config/fields.hpp"
#include "termcover/config/rank_config.hpp"

namespace termcover {

Fields fields_of(RankConfig& config);

}  // namespace termcover
