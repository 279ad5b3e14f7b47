#pragma once

#include <string>
#include <vector>

#include "termcover/table/table_reader.hpp"

namespace termcover {

/// How one tool writes its results. Of a list of alternatives, the first that the table has is used. A name
/// with "{}" stands for one column of each contrast.
struct Preset {
    using Names = std::vector<std::string>;

    std::string name;
    Names signature;           ///< Columns that together tell the tool's table from the others'.
    Names ids;                 ///< The usual names of id columns come after these.
    Names genes;               ///< Only for tools whose ids are not genes.
    Names groups;              ///< Columns that together name a row's experiment.
    Names keep;                ///< Rules that leave out the rows which the tool did not test.
    Names rules;               ///< What makes a hit by default. There are none if the table has no test.
    Names orders;              ///< For `top`, as `rank_by` gives them.
    Names effects;             ///< Their sign tells up from down.
    Names statistics;          ///< Signed test statistics, for a ranked test.
    bool markers = false;      ///< Unless the hits are split, they have a positive effect.
    bool is_filtered = false;  ///< It lists only what passed its own filter, which is no background.
    bool has_sides = false;    ///< Its tests "neg" and "pos" are one-sided, and so split already.
    std::string why_untested;  ///< Why a row may have no adjusted p-value.
};

const std::vector<Preset>& presets();

/// The preset that is asked for, or else the one that fits the header, or null.
const Preset* find_preset(const TableReader& table, const std::string& asked);

}  // namespace termcover
