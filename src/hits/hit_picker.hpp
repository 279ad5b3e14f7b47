#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "hits/contrast_columns.hpp"
#include "hits/list_file.hpp"
#include "table/rules.hpp"

namespace termcover {

/// Picks the hits of one contrast from a table of results: by rules, then by sign, then by rank.
class HitPicker {
public:
    /// `background` is "tested", "rows" or "universe".
    HitPicker(const TableReader& table, const ListSource& source, ContrastColumns columns,
              std::string background);

    /// Takes the next row. The other calls refer to the rows by their order here.
    void add(const Row& row);
    /// Settles what only all rows can tell.
    void finish();

    /// One list, or two where it splits, each with the background that the table brings.
    std::vector<NamedList> hits(const IdList& all, std::span<const std::uint32_t> rows,
                                const std::string& name) const;
    /// The rows that were tested, for a table of results that serves as a background.
    IdList tested(const IdList& all, std::span<const std::uint32_t> rows, const std::string& name) const;
    /// The rows that pass the rules, with the numbers that a ranked test needs.
    NamedList ranked(const IdList& all, std::span<const std::uint32_t> rows, const std::string& name) const;

    const ContrastColumns& columns() const { return columns_; }
    /// For the user: "hits have padj < 0.05, up and down by ...".
    std::string describe(bool is_one_of_several) const;
    /// By a column's name, the rows that were not tested because it has no value.
    const std::map<std::string, std::size_t>& missing() const { return missing_; }
    /// The rows that pass the rules, but go neither up nor down.
    std::size_t unchanged_count() const;

private:
    /// What the picker sees in one row. A missing number is NaN.
    struct Verdict {
        bool tested = true;  ///< It has every value that the choice needs.
        bool passes = true;
        double effect = 0;
        double order = 0;
        double log_p = 0;
    };

    void count_missing(const Row& row);
    void keep_top(const IdList& all, std::size_t tested_count, bool is_down,
                  std::vector<std::uint32_t>& rows) const;
    std::string sign_of_cut_in(std::span<const std::uint32_t> rows) const;
    std::string rule_in_words() const;

    const TableReader& table_;
    const ListSource& source_;
    ContrastColumns columns_;
    std::string background_;
    Rules rules_;
    std::optional<std::size_t> p_;  ///< The raw p-values, or else the adjusted ones.
    bool splits_;
    bool is_plain_ratio_ = false;
    bool order_has_effects_sign_ = false;
    std::vector<Verdict> verdicts_;
    std::map<std::string, std::size_t> missing_;
};

}  // namespace termcover
