#pragma once

#include <optional>
#include <string>
#include <vector>

#include "hits/list_file.hpp"
#include "hits/presets.hpp"
#include "table/rules.hpp"

namespace termcover {

/// The rows of one experiment in a table.
struct RowGroup {
    /// What a selection sees in one row.
    struct Verdict {
        bool tested = true;  ///< It has every number that the selection needs.
        bool passes = true;
        bool insignificant = false;  ///< It fails the preset's rule, as some rows of a whole table do.
        double effect = 0;
        double strength = 0;  ///< The top rows have the highest.
    };

    IdList rows;
    std::vector<Verdict> verdicts;  ///< Empty where every row counts.
};

/// How the hits are picked from a table of results: by rules, then by sign, then by rank.
class Selection {
public:
    Selection(const TableReader& table, const ListSource& source, const Preset* preset, ListRole role);

    bool takes_every_row() const { return texts_.empty() && !effect_ && !rank_; }
    RowGroup::Verdict judge(const Row& row) const;
    /// One list, or two where it splits, with the background that the table brings.
    std::vector<NamedList> pick(RowGroup group) const;
    /// For the user: "hits have padj < 0.05; ...".
    std::string describe() const;

private:
    std::string rule_in_words() const;
    void find_ranking(const Preset* preset);
    void keep_top(const RowGroup& group, std::size_t tested, std::vector<std::size_t>& rows) const;

    const TableReader& table_;
    const ListSource& source_;
    std::vector<std::string> texts_;
    Rules rules_;
    std::optional<Rules> preset_rule_;
    std::string background_;
    bool wants_tested_;  ///< A result table that serves as a background gives the rows that were tested.
    std::optional<std::size_t> effect_;
    std::optional<std::size_t> rank_;
    bool highest_first_ = true;
    bool absolute_ = false;
};

}  // namespace termcover
