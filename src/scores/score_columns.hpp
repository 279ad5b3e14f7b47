#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "scores/term_finder.hpp"
#include "termcover/scores/score_source.hpp"
#include "termcover/table/table_reader.hpp"

namespace termcover {

/// Where a table of another tool's results has what.
struct ScoreColumns {
    std::size_t term = 0;
    std::size_t p = 0;  ///< The same as `fdr` where the tool reports only adjusted p-values.
    std::optional<std::size_t> fdr;
    std::optional<std::size_t> group;
    std::optional<std::size_t> direction;
    std::optional<std::size_t> genes;
    std::optional<std::size_t> es;
    std::optional<std::size_t> nes;

    /// For the user: "terms from column ...".
    std::string describe(const TableReader& table) const;
};

/// The names that the header may hold.
std::vector<std::string> score_column_names(const ScoreSource& source);

ScoreColumns find_score_columns(const TableReader& table, const ScoreSource& source, const TermFinder& terms);

}  // namespace termcover
