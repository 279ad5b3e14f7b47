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
    const auto& repeats = dataset.repeats_id;
    const std::size_t own_ids = std::count(repeats.begin(), repeats.end(), 0);
    const bool ids_fit =
        repeats.empty() ? fits_if_given(dataset.ids) : repeats[0] == 0 && dataset.ids.size() == own_ids;
    if (dataset.scores.size() != columns ||
        !std::all_of(dataset.scores.begin(), dataset.scores.end(), fits) || !ids_fit ||
        !fits_if_given(repeats) || !fits_if_given(dataset.clusters) || !fits_if_given(dataset.queries)) {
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
    const std::span<const double> averaged =
        aggregate == Aggregate::median
            ? std::span(scores).subspan((scores.size() - 1) / 2, 2 - scores.size() % 2)
            : std::span(scores);
    // A mean with an infinite score is infinite. With one of each sign, it is undefined.
    if (averaged.front() == infinite_score) {
        return averaged.back() == -infinite_score ? no_score : infinite_score;
    }
    if (averaged.back() == -infinite_score) {
        return -infinite_score;
    }
    return static_cast<double>(std::accumulate(averaged.begin(), averaged.end(), 0.0L) / averaged.size());
}

/// Gives the first of `rows`, which share `id`, the item's scores.
void merge_into_first(Dataset& dataset, std::string_view id, std::span<const std::uint32_t> rows,
                      Aggregate aggregate, std::vector<double>& scratch) {
    const auto must_agree = [&](const auto& column, std::string_view what) {
        if (!column.empty() &&
            std::any_of(rows.begin(), rows.end(), [&](auto row) { return column[row] != column[rows[0]]; })) {
            refuse(dataset, fmt::format("the rows of id '{}' have conflicting {}. Mend them or, if they are "
                                        "different items, add the column that tells them apart to the id",
                                        id, what));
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

/// For each entry of `ids` its first row, and then the number of rows.
std::vector<std::uint32_t> first_rows(const Dataset& dataset) {
    std::vector<std::uint32_t> starts;
    starts.reserve(dataset.ids.size() + 1);
    for (std::uint32_t row = 0; row < dataset.labels.size(); ++row) {
        if (dataset.repeats_id.empty() || dataset.repeats_id[row] == 0) {
            starts.push_back(row);
        }
    }
    starts.push_back(dataset.labels.size());
    return starts;
}

/// Merges each id's rows into its first, and marks the entries of `ids` that are not an id's first.
std::vector<bool> merge_repeats(Dataset& dataset, std::span<const std::uint32_t> starts,
                                Aggregate aggregate) {
    std::vector<bool> later(dataset.ids.size());
    std::vector<bool> done(dataset.ids.size());
    std::vector<std::uint32_t> rows;
    std::vector<double> scratch;
    const auto merge = [&](std::span<const std::uint32_t> entries) {
        rows.clear();
        for (const std::uint32_t entry : entries) {
            for (std::uint32_t row = starts[entry]; row < starts[entry + 1]; ++row) {
                rows.push_back(row);
            }
            later[entry] = entry != entries[0];
            done[entry] = true;
        }
        merge_into_first(dataset, id_at(dataset.ids, entries[0]), rows, aggregate, scratch);
    };
    for_each_repeated_id(dataset.ids, merge);
    for (std::uint32_t entry = 0; entry < dataset.ids.size(); ++entry) {
        if (starts[entry + 1] - starts[entry] > 1 && !done[entry]) {
            merge({&entry, 1});
        }
    }
    return later;
}

void merge_by_id(Dataset& dataset, Aggregate aggregate) {
    std::vector<std::uint32_t> rows = first_rows(dataset);
    const std::vector<bool> later = merge_repeats(dataset, rows, aggregate);
    SetList<char> ids;
    std::size_t kept = 0;
    for (std::size_t entry = 0; entry < later.size(); ++entry) {
        if (!later[entry] && dataset.labels[rows[entry]] != 0) {
            ids.push_back(dataset.ids[entry]);
        }
        rows[kept] = rows[entry];
        kept += later[entry] ? 0 : 1;
    }
    dataset.ids = std::move(ids);
    dataset.repeats_id = std::vector<std::uint8_t>();
    const auto compact = [&](auto& column) {
        for (std::size_t item = 0; item < std::min(kept, column.size()); ++item) {
            column[item] = column[rows[item]];
        }
        column.resize(std::min(kept, column.size()));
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
            score = std::isnan(score) ? no_score : std::clamp(sign * score, -infinite_score, infinite_score);
        }
    }
    if (dataset.ids.size() > 0) {
        merge_by_id(dataset, aggregate);
    }
}

}  // namespace termcover
