#include "scores/group_candidates.hpp"

#include <algorithm>

#include "text/cells.hpp"

namespace termcover {

GroupCandidates::GroupCandidates(const TableReader& table, const ScoreColumns& used) : table_(table) {
    for (std::size_t column = 0; column < table.column_count(); ++column) {
        const auto is_label = [&](const Row& row) {
            return !row[column].empty() && (is_digits(row[column]) || !parse_number(row[column]));
        };
        if (column != used.term && column != used.p && column != used.fdr && column != used.genes &&
            table.find_column("") != column && std::ranges::all_of(table.sample(), is_label)) {
            candidates_.push_back({.column = column});
        }
    }
}

void GroupCandidates::add(const Row& row) {
    for (Candidate& candidate : candidates_) {
        candidate.value_of_row.push_back(candidate.values.add(row[candidate.column]));
    }
}

std::string GroupCandidates::column_between(std::size_t row, std::size_t other) const {
    const Candidate* best = nullptr;
    for (const Candidate& candidate : candidates_) {
        if (candidate.value_of_row[row] != candidate.value_of_row[other] &&
            (best == nullptr || candidate.values.size() < best->values.size())) {
            best = &candidate;
        }
    }
    return best == nullptr ? "" : table_.column_name(best->column);
}

}  // namespace termcover
