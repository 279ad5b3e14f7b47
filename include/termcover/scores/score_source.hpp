#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace termcover {

/// A table of another tool's results for terms. What is left empty is recognised from the table. A column is
/// a name or a number from 1.
struct ScoreSource {
    std::filesystem::path file;
    std::string sheet;  ///< "*" reads every sheet.
    std::string name;   ///< The experiment's name, or a prefix where the table holds several.
    std::string group_column;
    std::string term_column;
    std::string p_column;
    std::string fdr_column;   ///< Adjusted p-values, or "none" to have them computed.
    std::string gene_column;  ///< Each row's genes, such as its leading edge, or "none" to ignore them.

    std::vector<std::string> where;  ///< Rules that a row must pass, such as "ONTOLOGY == BP".
    std::optional<bool> split;       ///< Into up and down. By default, a table that has both is split.
    std::string split_by;            ///< The column of directions: signed numbers, or words such as "Up".
};

}  // namespace termcover
