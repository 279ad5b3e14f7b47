#pragma once

#include "hits/list_file.hpp"

namespace termcover {

/// What the first rows show of one column. The counts are of cells.
struct ColumnProfile {
    std::size_t filled = 0;
    std::size_t distinct = 0;
    std::size_t known = 0;  ///< The study has the id.
    std::size_t exact = 0;  ///< The study has the id as it is.
    std::size_t numbers = 0;
    std::size_t integers = 0;
    std::size_t phrases = 0;
    std::size_t symbols = 0;
    bool counts_rows = true;

    bool mostly_known() const { return 2 * known > filled; }
    bool mostly_symbols() const { return 2 * symbols > filled; }
    bool repeats() const { return distinct > 1 && 2 * distinct <= filled; }
    /// Whole numbers are measurements too, unless they are ids such as Entrez's.
    bool measures() const {
        return 2 * numbers > filled && (integers < numbers || 4 * known < filled || counts_rows);
    }
};

ColumnProfile profile_column(const TableReader& table, std::size_t column, const ListContext& context);

/// The column of row names, which R and pandas write under no name.
std::optional<std::size_t> row_name_column(const TableReader& table);

/// A table may stand some columns in from the edge of its sheet.
std::size_t first_filled_column(const TableReader& table);

}  // namespace termcover
