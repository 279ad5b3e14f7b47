#include "ranking/items.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "ranking/ids.hpp"
#include "ranking/sorting.hpp"
#include "ranking/staircase.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

[[noreturn]] void refuse(const Dataset& dataset, std::string_view fault) {
    throw InputError(fmt::format("data set '{}': {}", dataset.name, fault));
}

void check_shape(const Dataset& dataset, std::size_t columns) {
    const std::size_t rows = dataset.labels.size();
    const auto fits = [&](const auto& column) { return column.size() == rows; };
    const auto fits_if_given = [&](const auto& column) { return fits(column) || column.size() < 1; };
    if (dataset.scores.size() != columns ||
        !std::all_of(dataset.scores.begin(), dataset.scores.end(), fits) || !fits_if_given(dataset.ids) ||
        !fits_if_given(dataset.clusters) || !fits_if_given(dataset.queries)) {
        refuse(dataset, fmt::format("it needs {} lists of scores, and every list as long as its {} labels",
                                    columns, rows));
    }
    if (rows > std::numeric_limits<std::int32_t>::max()) {
        refuse(dataset, "it has more than 2,147,483,647 rows");
    }
    if (std::any_of(dataset.labels.begin(), dataset.labels.end(), [](auto label) { return label > 1; })) {
        refuse(dataset, "a label is neither 0 nor 1");
    }
    if (std::any_of(dataset.queries.begin(), dataset.queries.end(),
                    [&](auto query) { return query >= dataset.query_names.size(); })) {
        refuse(dataset, "a query has no name");
    }
}

/// `scores` has no missing value. Sorting them makes the sum the same in every order of the rows.
double aggregated(std::vector<double>& scores, Aggregate aggregate) {
    if (scores.empty()) {
        return no_score;
    }
    if (aggregate == Aggregate::best) {
        return *std::max_element(scores.begin(), scores.end());
    }
    sort_descending(scores);
    if (aggregate == Aggregate::median) {
        return std::midpoint(scores[(scores.size() - 1) / 2], scores[scores.size() / 2]);
    }
    return static_cast<double>(std::accumulate(scores.begin(), scores.end(), 0.0L) / scores.size());
}

/// Gives the first of `rows`, which share an id, the item's scores.
void merge_into_first(Dataset& dataset, std::span<const std::uint32_t> rows, Aggregate aggregate,
                      std::vector<double>& scratch) {
    const auto must_agree = [&](const auto& column, std::string_view what) {
        if (!column.empty() &&
            std::any_of(rows.begin(), rows.end(), [&](auto row) { return column[row] != column[rows[0]]; })) {
            refuse(dataset, fmt::format("the rows of id '{}' have conflicting {}. Mend them or, if they are "
                                        "different items, add the column that tells them apart to the id",
                                        id_at(dataset.ids, rows[0]), what));
        }
    };
    must_agree(dataset.labels, "labels");
    must_agree(dataset.clusters, "clusters");
    must_agree(dataset.queries, "queries");
    for (std::vector<double>& scores : dataset.scores) {
        scratch.clear();
        for (const std::uint32_t row : rows) {
            if (scores[row] != no_score) {
                scratch.push_back(scores[row]);
            }
        }
        scores[rows[0]] = aggregated(scratch, aggregate);
    }
}

/// Merges each id's rows into its first, and marks the others.
std::vector<bool> merge_repeats(Dataset& dataset, Aggregate aggregate) {
    std::vector<bool> merged(dataset.labels.size());
    std::vector<double> scratch;
    for_each_repeated_id(dataset.ids, [&](std::span<const std::uint32_t> rows) {
        merge_into_first(dataset, rows, aggregate, scratch);
        std::for_each(rows.begin() + 1, rows.end(), [&](auto row) { merged[row] = true; });
    });
    return merged;
}

void drop_rows(Dataset& dataset, const std::vector<bool>& dropped) {
    SetList<char> ids;
    for (std::size_t row = 0; row < dropped.size(); ++row) {
        if (!dropped[row] && dataset.labels[row] != 0) {
            ids.push_back(dataset.ids[row]);
        }
    }
    dataset.ids = std::move(ids);
    const auto compact = [&](auto& column) {
        std::size_t kept = 0;
        for (std::size_t row = 0; row < column.size(); ++row) {
            column[kept] = column[row];
            kept += dropped[row] ? 0 : 1;
        }
        column.resize(kept);
    };
    compact(dataset.labels);
    compact(dataset.clusters);
    compact(dataset.queries);
    std::for_each(dataset.scores.begin(), dataset.scores.end(), compact);
}

}  // namespace

void rows_to_items(Dataset& dataset, std::span<const ScoreColumn> columns, Aggregate aggregate) {
    check_shape(dataset, columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        const double sign = columns[column].better == Direction::high ? 1 : -1;
        for (double& score : dataset.scores[column]) {
            if (std::isinf(score)) {
                refuse(dataset, fmt::format("a score of '{}' is infinite", columns[column].name));
            }
            score = std::isnan(score) ? no_score : sign * score;
        }
    }
    if (dataset.ids.size() > 0) {
        drop_rows(dataset, merge_repeats(dataset, aggregate));
    }
}

}  // namespace termcover
