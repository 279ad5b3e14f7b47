#pragma once

#include <string>
#include <vector>

#include "hits/list_file.hpp"

namespace termcover {

/// The rows of one contrast that have a statistic.
struct RankedIds {
    IdList list;
    std::vector<double> statistics;  ///< By position in `list`.
    std::string statistic;           ///< What they are, in words.
    double weight = 1;
    std::size_t missing = 0;  ///< The rows that were left out.
};

/// Takes the statistic that `source` names or the table has, else the signed -log10 p, else the effect. It
/// throws if there is none, or if the p-values show that the table holds only its significant rows.
RankedIds choose_statistic(NamedList rows, const ListSource& source);

}  // namespace termcover
