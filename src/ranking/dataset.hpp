#pragma once

#include "ranking/intervals.hpp"

namespace termcover {

/// Everything about one data set. Its metrics are returned, since their intervals are still to come.
/// `plan` gives the columns, options and scorers; `position` picks the data set's random numbers.
Estimates evaluate_dataset(Dataset dataset, const RankingResults& plan, std::size_t position,
                           DatasetResult& result);

}  // namespace termcover
