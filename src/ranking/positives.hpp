#pragma once

#include <span>
#include <vector>

#include "ranking/staircase.hpp"
#include "termcover/ranking/ranking.hpp"

namespace termcover {

/// The positives of one data set, in an order that does not depend on that of the rows: by their scores, then
/// by id, then by query.
class Positives {
public:
    /// `items` must outlive this object.
    explicit Positives(const Dataset& items);

    /// Fills in the ids and queries of the positives.
    void name(DatasetResult& result) const;

    /// Where `scores` put each positive: in its query if there are queries, or else on `overall`.
    std::vector<PositiveRank> rank(std::span<const double> scores, const SortedScores& sorted,
                                   const Staircase& overall, Unscored unscored) const;

private:
    /// With one score and no ids or queries, the sorted scores are the positives, and no rows are needed.
    bool differ_only_in_score() const {
        return items_.scores.size() == 1 && items_.ids.size() == 0 && items_.queries.empty();
    }

    const Dataset& items_;
    std::vector<std::uint32_t> rows_;       ///< Of the positives, ascending, as are `Dataset::ids`.
    std::vector<std::uint32_t> order_;      ///< Positions in `rows_`, in the order of the report.
    SetList<std::uint32_t> query_members_;  ///< By query: its items.
    SetList<std::uint32_t> query_places_;   ///< By query: the positions of its positives in `order_`.
};

/// Fills in each `ranked_best`.
void count_ranked_best(std::span<ScoreResult> scores);

}  // namespace termcover
