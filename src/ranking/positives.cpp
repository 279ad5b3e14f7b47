#include "ranking/positives.hpp"

#include <tbb/parallel_for.h>
#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <cassert>

#include "ranking/ids.hpp"
#include "ranking/sorting.hpp"

namespace termcover {
namespace {

template <class Value>
std::vector<Value> gather(std::span<const Value> values, std::span<const std::uint32_t> positions) {
    std::vector<Value> gathered(positions.size());
    std::transform(positions.begin(), positions.end(), gathered.begin(), [&](auto at) { return values[at]; });
    return gathered;
}

/// For each group, the positions in `groups` that hold its number.
SetList<std::uint32_t> members_of(std::span<const std::uint32_t> groups, std::size_t group_count) {
    SetList<std::uint32_t> singletons;
    for (const std::uint32_t& group : groups) {
        singletons.push_back({&group, 1});
    }
    return singletons.inverted<std::uint32_t>(group_count);
}

/// `scores` are those of the positives from which `staircase` was made, in any order.
std::vector<PositiveRank> place_on(const Staircase& staircase, std::span<const double> scores) {
    assert(scores.size() >= staircase.positives);
    const std::vector<std::uint32_t> order = descending_order(scores);
    std::vector<PositiveRank> ranks(scores.size());
    for (const Step& step : staircase.steps) {
        for (const std::uint32_t at : std::span(order).subspan(step.positives_before, step.positives)) {
            ranks[at] = {scores[at], step.items_before, step.items,
                         static_cast<std::uint32_t>(staircase.items)};
        }
    }
    return ranks;
}

}  // namespace

Positives::Positives(const Dataset& items) : items_(items) {
    if (differ_only_in_score()) {
        return;
    }
    for (std::uint32_t row = 0; row < items.labels.size(); ++row) {
        if (items.labels[row] != 0) {
            rows_.push_back(row);
        }
    }
    const std::vector<double> first_scores = gather<double>(items.scores.front(), rows_);
    order_ = descending_order(first_scores);
    const bool has_ids = items.ids.size() > 0;
    const auto precedes = [&](std::uint32_t a, std::uint32_t b) {
        for (const std::vector<double>& scores : std::span(items.scores).subspan(1)) {
            if (scores[rows_[a]] != scores[rows_[b]]) {
                return scores[rows_[a]] > scores[rows_[b]];
            }
        }
        if (has_ids) {
            return id_at(items.ids, a) < id_at(items.ids, b);
        }
        return !items.queries.empty() &&
               items.query_names[items.queries[rows_[a]]] < items.query_names[items.queries[rows_[b]]];
    };
    std::vector<std::span<std::uint32_t>> ties;
    for (auto first = order_.begin(), last = first; first != order_.end(); first = last) {
        last = std::find_if(first, order_.end(),
                            [&](auto at) { return first_scores[at] != first_scores[*first]; });
        if (last - first > 1) {
            ties.emplace_back(first, last);
        }
    }
    tbb::parallel_for_each(ties, [&](auto tie) { std::sort(tie.begin(), tie.end(), precedes); });

    if (!items.queries.empty()) {
        query_members_ = members_of(items.queries, items.query_names.size());
        query_places_ = members_of(gather<std::uint32_t>(items.queries, gather<std::uint32_t>(rows_, order_)),
                                   items.query_names.size());
    }
}

void Positives::name(DatasetResult& result) const {
    result.positive_ids.reserve(items_.ids.total_size());
    for (const std::uint32_t at : order_) {
        if (items_.ids.size() > 0) {
            result.positive_ids.push_back(items_.ids[at]);
        }
        if (!items_.queries.empty()) {
            result.positive_queries.push_back(items_.query_names[items_.queries[rows_[at]]]);
        }
    }
}

std::vector<PositiveRank> Positives::rank(std::span<const double> scores, const SortedScores& sorted,
                                          const Staircase& overall, Unscored unscored) const {
    if (differ_only_in_score()) {
        std::vector<PositiveRank> ranks;
        const std::size_t count = std::ranges::count(items_.labels, 1);
        ranks.reserve(count);
        for (const Step& step : overall.steps) {
            ranks.insert(ranks.end(), step.positives,
                         {sorted.positives[step.positives_before], step.items_before, step.items,
                          static_cast<std::uint32_t>(overall.items)});
        }
        ranks.resize(count);  // Those that were dropped have no rank.
        return ranks;
    }
    const std::vector<double> own_scores = gather<double>(gather(scores, rows_), order_);
    if (items_.queries.empty()) {
        return place_on(overall, own_scores);
    }
    std::vector<PositiveRank> ranks(own_scores.size());
    tbb::parallel_for(std::size_t{0}, query_places_.size(), [&](std::size_t query) {
        const auto places = query_places_[query];
        if (places.empty()) {
            return;
        }
        const auto members = query_members_[query];
        const Staircase staircase = make_staircase(
            sort_scores(gather(scores, members), gather<std::uint8_t>(items_.labels, members), unscored));
        const std::vector<PositiveRank> placed = place_on(staircase, gather<double>(own_scores, places));
        for (std::size_t at = 0; at < places.size(); ++at) {
            ranks[places[at]] = placed[at];
        }
    });
    return ranks;
}

void count_ranked_best(std::span<ScoreResult> scores) {
    for (std::size_t positive = 0; positive < scores.front().ranks.size(); ++positive) {
        double best = 0;
        for (const ScoreResult& score : scores) {
            best = std::max(best, score.ranks[positive].percentile());  // Passes over one that has no rank.
        }
        for (ScoreResult& score : scores) {
            score.ranked_best += score.ranks[positive].percentile() == best ? 1 : 0;
        }
    }
}

}  // namespace termcover
