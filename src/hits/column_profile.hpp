#pragma once

#include <functional>
#include <string_view>

#include "formats/table_reader.hpp"

namespace termcover {

/// What the first rows show of one column.
struct ColumnProfile {
    std::size_t filled = 0;
    std::size_t distinct = 0;
    std::size_t known = 0;
    std::size_t numbers = 0;
    std::size_t integers = 0;
    std::size_t phrases = 0;
    bool counts_rows = true;

    bool mostly_known() const { return 2 * known > filled; }
    bool repeats() const { return distinct > 1 && 2 * distinct <= filled; }
    /// Whole numbers are measurements too, unless they are ids such as Entrez's.
    bool measures() const {
        return 2 * numbers > filled && (integers < numbers || known == 0 || counts_rows);
    }
};

/// `knows` tells whether the study has an id.
ColumnProfile profile_column(const TableReader& table, std::size_t column,
                             const std::function<bool(std::string_view)>& knows);

}  // namespace termcover
