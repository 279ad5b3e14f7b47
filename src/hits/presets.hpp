#pragma once

#include <string>
#include <vector>

#include "formats/table_reader.hpp"

namespace termcover {

/// How one tool writes its results. Lists of columns are in order of preference.
struct Preset {
    using Names = std::vector<std::string>;

    std::string name;
    Names signature;       ///< Columns that together tell the tool's table from the others'.
    Names ids;             ///< Where there are none, the usual names of id columns.
    Names genes;           ///< Only for tools whose ids are protein groups.
    std::string rule;      ///< What makes a hit by default; empty if the table has no test.
    Names effects;         ///< Signed: up or down.
    std::string rank_by;   ///< Empty for the effect, highest first.
    Names flags;           ///< A "+" here marks a row that is no real protein.
    bool markers = false;  ///< It lists only what passed its own filter, and a hit has a positive effect.
};

const std::vector<Preset>& presets();

/// The preset that is asked for, or else the only one that fits the header, or null.
const Preset* find_preset(const TableReader& table, const std::string& asked);

}  // namespace termcover
