#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "scores/score_columns.hpp"

namespace termcover {

/// Remembers the columns that could name an experiment, to say which one to use when a term has two results.
class GroupCandidates {
public:
    GroupCandidates(const TableReader& table, const ScoreColumns& used);

    /// Rows are numbered from 0 in the order in which they are added.
    void add(const Row& row);

    /// Of the columns in which the two rows differ, the one with the fewest values. Empty if there is none.
    std::string column_between(std::size_t row, std::size_t other) const;

private:
    struct Candidate {
        std::size_t column = 0;
        IdPool values;
        std::vector<std::uint32_t> value_of_row;
    };

    const TableReader& table_;
    std::vector<Candidate> candidates_;
};

}  // namespace termcover
