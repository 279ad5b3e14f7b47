#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hits/test_columns.hpp"

namespace termcover {

/// One column's numbers in the tested rows of one experiment, without the missing ones.
struct TestedValues {
    std::string column;
    std::optional<TestValue> kind;
    std::vector<double> values;  ///< A plain ratio comes as its logarithm.
};

/// What shows that a table was cut at some p-value or fold change, for a message, or nothing. Such a table
/// lacks most of what was tested, so it cannot be a background.
std::string sign_of_cut(const TestedValues& p, const TestedValues& effects);

}  // namespace termcover
