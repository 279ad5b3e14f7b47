#pragma once

#include <vector>

#include "termcover/study/study.hpp"

namespace termcover {

/// Gives a trend and a contrast to each two experiments whose names differ only in a word for up and down,
/// such as "24h_up" and "24h_down". Experiments that have a trend keep it.
void pair_by_names(std::vector<Experiment>& experiments);

}  // namespace termcover
