#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace termcover {

/// Rows as lines of a terminal table. `alignment` has a `<` or `>` for each column.
std::string aligned(const std::vector<std::vector<std::string>>& rows, std::string_view alignment,
                    std::string_view indent);

}  // namespace termcover
