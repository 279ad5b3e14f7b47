#include "ranking/shared_items.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "ranking/dataset.hpp"
#include "ranking/intervals.hpp"
#include "ranking/items.hpp"
#include "ranking/staircase.hpp"
#include "ranking/tiers.hpp"

namespace termcover {
namespace {

using Positions = std::vector<std::size_t>;

/// The evaluation of some columns alone, on the items that have a score in each of them.
RankingResults evaluate_shared(const std::vector<Dataset>& all, const RankingResults& plan,
                               const Positions& columns, bool combine, const Monitor& monitor) {
    std::vector<Dataset> datasets;
    for (const Dataset& items : all) {
        Dataset& shared = datasets.emplace_back(Dataset{.name = items.name});
        shared.scores.resize(columns.size());
        for (std::size_t item = 0; item < items.labels.size(); ++item) {
            if (std::ranges::any_of(columns, [&](auto at) { return items.scores[at][item] == no_score; })) {
                continue;
            }
            shared.labels.push_back(items.labels[item]);
            for (std::size_t at = 0; at < columns.size(); ++at) {
                shared.scores[at].push_back(items.scores[columns[at]][item]);
            }
            if (!items.clusters.empty()) {
                shared.clusters.push_back(items.clusters[item]);
            }
        }
    }
    std::vector<ScoreColumn> turned;
    for (const std::size_t column : columns) {
        turned.push_back({plan.columns[column].name, Direction::high, plan.columns[column].standardised});
    }
    RankingOptions options = plan.options;
    options.combine = combine;
    return evaluate_datasets(std::move(turned), std::move(datasets), options, monitor);
}

/// Adds the pairs of `part` whose later member is at `first` or beyond. `places` gives the position in
/// `results` of each scorer of `part`, and of its joint tier.
void take_pairs(RankingResults part, const Positions& places, std::size_t first, RankingResults& results) {
    for (std::size_t scorer = first; results.options.bootstrap == 0 && scorer < part.scorers.size();
         ++scorer) {
        for (std::size_t against = 0; against < scorer; ++against) {
            part.mean_differences.push_back(subtract(part.mean_metrics, scorer, against));
        }
    }
    const auto take = [&](std::vector<Difference>& from, std::vector<Difference>& to) {
        for (Difference& pair : from) {
            if (pair.scorer >= first) {
                pair.scorer = places[pair.scorer];
                pair.against = places[pair.against];
                to.push_back(std::move(pair));
            }
        }
    };
    take(part.mean_differences, results.mean_differences);
    for (std::size_t dataset = 0; dataset < part.datasets.size(); ++dataset) {
        take(part.datasets[dataset].differences, results.datasets[dataset].differences);
    }
    const auto place_of = [&](std::size_t tier) {
        return tier / places.size() * tiers_per_percentile(results) + places[tier % places.size()];
    };
    for (TierComparison pair : part.comparisons) {
        if (pair.against % places.size() >= first) {
            pair.tier = place_of(pair.tier);
            pair.against = place_of(pair.against);
            results.comparisons.push_back(pair);
        }
    }
}

}  // namespace

std::vector<Dataset> items_with_gaps(const std::vector<Dataset>& datasets,
                                     std::span<const ScoreColumn> columns, const RankingOptions& options) {
    const auto has_gaps = [](const Dataset& dataset) {
        return std::ranges::any_of(dataset.scores, [](const std::vector<double>& scores) {
            return std::ranges::any_of(scores, [](double score) { return !std::isfinite(score); });
        });
    };
    if (options.unscored != Unscored::drop || columns.size() < 2 ||
        std::ranges::none_of(datasets, has_gaps)) {
        return {};
    }
    std::vector<Dataset> items = datasets;
    for (Dataset& dataset : items) {
        rows_to_items(dataset, columns, options.aggregate);
    }
    return items;
}

void compare_on_shared_items(const std::vector<Dataset>& items, RankingResults& results,
                             const Monitor& monitor) {
    results.comparisons.clear();
    results.mean_differences.clear();
    for (DatasetResult& dataset : results.datasets) {
        dataset.differences.clear();
    }
    const std::size_t columns = results.columns.size();
    for (std::size_t later = 1; later < columns; ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            const Positions pair{earlier, later};
            take_pairs(evaluate_shared(items, results, pair, false, monitor), pair, 1, results);
        }
    }
    // A function has a score where every column has one, so one evaluation serves all pairs with a function.
    if (results.has_functions()) {
        Positions all(results.scorers.size() + 1);
        std::iota(all.begin(), all.end(), 0);
        take_pairs(evaluate_shared(items, results, {all.begin(), all.begin() + columns}, true, monitor), all,
                   columns, results);
    }
}

}  // namespace termcover
