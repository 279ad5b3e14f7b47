#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "batch/sensitivity.hpp"

namespace termcover {

/// The tables that a merge writes, and what each has a row for.
inline constexpr std::array merged_files{
    std::pair{"summary.tsv", "job"}, std::pair{"covers.tsv", "term of each job's cover"},
    std::pair{"fronts.tsv", "cover on each job's front"},
    std::pair{"front_terms.tsv", "term of those covers"},
    std::pair{"sensitivity.tsv", "selected term, with its share at each parameter value"}};

std::string index_page(const Plan& plan, const std::vector<MergedJob>& jobs,
                       const std::vector<Persistence>& persistence);

}  // namespace termcover
