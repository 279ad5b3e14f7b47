#include "ranking/report/tables.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "ranking/ids.hpp"
#include "ranking/metrics.hpp"
#include "ranking/report/wording.hpp"
#include "ranking/tiers.hpp"
#include "report/columns.hpp"

namespace termcover {
namespace {

/// What every row is about. The joint tier counts as a scorer after the last.
struct About {
    std::string_view dataset;
    std::size_t scorer;
};

/// Each call makes the rows of the items from `first` up to `last`.
class Tables {
public:
    explicit Tables(std::shared_ptr<const RankingResults> results)
        : owner_(std::move(results)), results_(*owner_), groups_(groups_of(results_)) {
        for (const Scorer& scorer : results_.scorers) {
            names_.push_back(scorer.name);
        }
        names_.push_back(joint_tier_name);
        for (const DatasetResult& dataset : results_.datasets) {
            positive_starts_.push_back(positive_starts_.back() + dataset.scores.front().ranks.size());
        }
    }

    std::size_t group_count() const { return groups_.size(); }
    std::size_t positive_count() const { return positive_starts_.back(); }

    Table metrics(std::size_t first, std::size_t last) const;
    Table differences(std::size_t first, std::size_t last) const;
    Table scores(std::size_t first, std::size_t last) const;
    Table tiers(std::size_t first, std::size_t last) const;
    Table comparisons(std::size_t first, std::size_t last) const;
    Table p_matrix(std::size_t first, std::size_t last) const;
    Table positives(std::size_t first, std::size_t last) const;
    Table curves(std::size_t first, std::size_t last) const;

private:
    auto score_name() const {
        return [this](const About& row) { return names_[row.scorer]; };
    }

    /// Every row ends with the conventions, so that a table that is passed on alone still states them.
    Table with_conventions(auto& columns) const {
        const Conventions used = conventions_of(results_);
        columns.add("better", [&](const About& row) { return better_end(results_, row.scorer); });
        columns.add("rounding", [&](const About&) { return used.rounding; });
        columns.add("ties", [&](const About&) { return used.ties; });
        columns.add("aggregate", [&](const About&) { return used.aggregate; });
        columns.add("no_score", [&](const About&) { return used.unscored; });
        return columns.table();
    }

    std::shared_ptr<const RankingResults> owner_;
    const RankingResults& results_;
    std::vector<Group> groups_;
    std::vector<std::string_view> names_;
    std::vector<std::size_t> positive_starts_{0};  ///< By data set.
};

Table Tables::metrics(std::size_t first, std::size_t last) const {
    struct Line : About, Metric {
        std::string_view metric;
    };
    std::vector<Line> rows;
    for (const Group& group : std::span(groups_).subspan(first, last - first)) {
        for (std::size_t scorer = 0; scorer < results_.scorers.size(); ++scorer) {
            for (std::size_t at = 0; at < results_.metric_names.size(); ++at) {
                rows.push_back(
                    {{group.metrics_name, scorer}, (*group.metrics[scorer])[at], results_.metric_names[at]});
            }
        }
    }
    Columns columns(rows);
    columns.add("dataset", &Line::dataset).add("score", score_name()).add("metric", &Line::metric);
    columns.add("value", &Line::value).add("worst", &Line::worst).add("best", &Line::best);
    columns.add("ci_low", &Line::low).add("ci_high", &Line::high);
    columns.add("k", [](const Line& row) { return only_if(row.cutoff > 0, row.cutoff); });
    columns.add("undefined", &Line::undefined);
    return with_conventions(columns);
}

Table Tables::differences(std::size_t first, std::size_t last) const {
    struct Line : About, Metric {
        std::string_view against, metric;
    };
    std::vector<Line> rows;
    for (const Group& group : std::span(groups_).subspan(first, last - first)) {
        for (const Difference& pair : *group.differences) {
            for (std::size_t at = 0; at < pair.metrics.size(); ++at) {
                rows.push_back({{group.metrics_name, pair.scorer},
                                pair.metrics[at],
                                names_[pair.against],
                                results_.metric_names[at]});
            }
        }
    }
    Columns columns(rows);
    columns.add("dataset", &Line::dataset).add("score", score_name()).add("against", &Line::against);
    columns.add("metric", &Line::metric).add("difference", &Line::value);
    columns.add("ci_low", &Line::low).add("ci_high", &Line::high);
    return with_conventions(columns);
}

Table Tables::scores(std::size_t first, std::size_t last) const {
    struct Line : About {
        std::size_t rows;
        const ScoreResult* score;
    };
    std::vector<Line> rows;
    for (const DatasetResult& dataset : std::span(results_.datasets).subspan(first, last - first)) {
        for (std::size_t scorer = 0; scorer < dataset.scores.size(); ++scorer) {
            rows.push_back({{dataset.name, scorer}, dataset.rows, &dataset.scores[scorer]});
        }
    }
    Columns columns(rows);
    const auto add_count = [&](const char* name, std::size_t ScoreResult::*count) {
        columns.add(name, [&](const Line& row) { return row.score->*count; });
    };
    const auto add_spread = [&](const std::string& name, ScoreSpread ScoreResult::*spread) {
        columns.add(name + "_mean", [&](const Line& row) { return (row.score->*spread).mean; });
        columns.add(name + "_q1", [&](const Line& row) { return (row.score->*spread).quartiles[0]; });
        columns.add(name + "_median", [&](const Line& row) { return (row.score->*spread).quartiles[1]; });
        columns.add(name + "_q3", [&](const Line& row) { return (row.score->*spread).quartiles[2]; });
    };
    columns.add("dataset", &Line::dataset).add("score", score_name()).add("rows", &Line::rows);
    add_count("items", &ScoreResult::items);
    add_count("positives", &ScoreResult::positives);
    add_count("unscored", &ScoreResult::unscored);
    add_count("unscored_positives", &ScoreResult::unscored_positives);
    add_count("ranked_best", &ScoreResult::ranked_best);
    add_spread("positives", &ScoreResult::among_positives);
    add_spread("negatives", &ScoreResult::among_negatives);
    return with_conventions(columns);
}

Table Tables::tiers(std::size_t first, std::size_t last) const {
    struct Line : About, Tier {};
    std::vector<Line> rows;
    for (const Group& group : std::span(groups_).subspan(first, last - first)) {
        for (std::size_t at = 0; at < group.tiers->size(); ++at) {
            rows.push_back({{group.tiers_name, at % tiers_per_percentile(results_)}, (*group.tiers)[at]});
        }
    }
    Columns columns(rows);
    columns.add("dataset", &Line::dataset).add("score", score_name());
    columns.add("percentile", &Line::percentile).add("threshold", &Line::threshold);
    columns.add("positives_in_tier", &Line::positives_in_tier).add("items_in_tier", &Line::items_in_tier);
    columns.add("positives", &Line::positives).add("items", &Line::items);
    columns.add("proportion",
                [](const Tier& tier) { return 1.0 * tier.positives_in_tier / tier.items_in_tier; });
    columns.add("prevalence", [](const Tier& tier) { return 1.0 * tier.positives / tier.items; });
    columns.add("ratio", &Line::ratio);
    columns.add("fisher_p", [](const Tier& tier) { return std::exp(tier.log_p); });
    columns.add("log10_fisher_p", [](const Tier& tier) { return tier.log_p / std::numbers::ln10; });
    columns.add("chi_square", [](const Tier& tier) { return tier.chi_square.statistic; });
    columns.add("chi_square_p", [](const Tier& tier) { return std::exp(tier.chi_square.log_p); });
    columns.add("least_expected", [](const Tier& tier) { return tier.chi_square.least_expected; });
    columns.add("fisher_against_all_p", [](const Tier& tier) { return std::exp(tier.log_p_against_all); });
    columns.add("undefined", [](const Tier& tier) {
        const std::string_view reason = why_undefined(tier.positives, tier.items);
        return reason.empty() && tier.items_in_tier == 0 ? "the tier is empty" : reason;
    });
    return with_conventions(columns);
}

Table Tables::comparisons(std::size_t first, std::size_t last) const {
    struct Line : About, TierComparison {};
    const std::size_t width = tiers_per_percentile(results_);
    std::vector<Line> rows;
    for (const TierComparison& pair : std::span(results_.comparisons).subspan(first, last - first)) {
        rows.push_back({{"", pair.tier % width}, pair});
    }
    Columns columns(rows);
    columns.add("percentile", [&](const Line& row) { return results_.pooled_tiers[row.tier].percentile; });
    columns.add("score", score_name()).add("against", [&](const Line& row) {
        return names_[row.against % width];
    });
    columns.add("ratio", &Line::ratio).add("against_ratio", &Line::against_ratio).add("verdict", verdict);
    columns.add("test", [&](const Line&) {
        return results_.options.test == TierTest::fisher ? "fisher" : "chi_square";
    });
    columns.add("p_value", [](const Line& row) { return std::exp(row.log_p); });
    columns.add("log10_p", [](const Line& row) { return row.log_p / std::numbers::ln10; });
    columns.add("fdr", [](const Line& row) { return std::exp(row.log_fdr); });
    return with_conventions(columns);
}

Table Tables::p_matrix(std::size_t first, std::size_t last) const {
    struct Line : About {
        double percentile;
        std::string_view value;
        std::vector<double> cells;
    };
    const std::size_t width = std::min(tiers_per_percentile(results_), results_.pooled_tiers.size());
    std::vector<Line> rows;
    for (std::size_t tier = first; tier < last; ++tier) {
        for (const char* value : {"p_value", "fdr"}) {
            rows.push_back({{"", tier % width},
                            results_.pooled_tiers[tier].percentile,
                            value,
                            std::vector(width, no_value)});
        }
        const auto& pairs = results_.comparisons;
        for (auto pair = std::ranges::lower_bound(pairs, tier, {}, &TierComparison::tier);
             pair != pairs.end() && pair->tier == tier; ++pair) {
            rows[rows.size() - 2].cells[pair->against % width] = std::exp(pair->log_p);
            rows.back().cells[pair->against % width] = std::exp(pair->log_fdr);
        }
    }
    Columns columns(rows);
    columns.add("percentile", &Line::percentile).add("score", score_name()).add("value", &Line::value);
    for (std::size_t other = 0; other < width; ++other) {
        columns.add("vs_" + std::string(names_[other]), [&](const Line& row) { return row.cells[other]; });
    }
    return with_conventions(columns);
}

Table Tables::positives(std::size_t first, std::size_t last) const {
    struct Line : About, PositiveRank {
        std::size_t positive;
        std::string_view id, query;
    };
    std::vector<Line> rows;
    rows.reserve((last - first) * results_.scorers.size());
    for (std::size_t number = first; number < last; ++number) {
        const std::size_t owner =
            std::ranges::upper_bound(positive_starts_, number) - positive_starts_.begin() - 1;
        const DatasetResult& dataset = results_.datasets[owner];
        const std::size_t at = number - positive_starts_[owner];
        const std::string_view id = dataset.positive_ids.size() > 0 ? id_at(dataset.positive_ids, at) : "";
        const std::string_view query =
            dataset.positive_queries.empty() ? std::string_view() : dataset.positive_queries[at];
        for (std::size_t scorer = 0; scorer < dataset.scores.size(); ++scorer) {
            rows.push_back({{dataset.name, scorer}, dataset.scores[scorer].ranks[at], at + 1, id, query});
        }
    }
    Columns columns(rows);
    columns.add("dataset", &Line::dataset).add("positive", &Line::positive);
    columns.add("id", &Line::id).add("query", &Line::query).add("score", score_name());
    columns.add("value", &Line::score).add("rank", [](const Line& row) { return row.rank(); });
    columns.add("best_rank", [](const Line& row) { return only_if(row.among > 0, row.ahead + 1); });
    columns.add("worst_rank", [](const Line& row) { return only_if(row.among > 0, row.ahead + row.tied); });
    columns.add("among", [](const Line& row) { return only_if(row.among > 0, row.among); });
    columns.add("rank_percentile", [](const Line& row) { return row.percentile(); });
    return with_conventions(columns);
}

Table Tables::curves(std::size_t first, std::size_t last) const {
    struct Line : About, CurvePoint {
        double all_items, all_positives;
    };
    std::vector<Line> rows;
    for (const DatasetResult& dataset : std::span(results_.datasets).subspan(first, last - first)) {
        for (std::size_t scorer = 0; scorer < dataset.scores.size(); ++scorer) {
            const ScoreResult& all = dataset.scores[scorer];
            for (const CurvePoint& point : all.curve) {
                rows.push_back({{dataset.name, scorer}, point, 1.0 * all.items, 1.0 * all.positives});
            }
        }
    }
    Columns columns(rows);
    columns.add("dataset", &Line::dataset).add("score", score_name()).add("threshold", &Line::threshold);
    columns.add("items", &Line::items).add("positives", &Line::positives);
    columns.add("share_of_items", [](const Line& row) { return row.items / row.all_items; });
    columns.add("recall", [](const Line& row) { return row.positives / row.all_positives; });
    columns.add("precision", [](const Line& row) { return 1.0 * row.positives / row.items; });
    columns.add("false_positive_rate", [](const Line& row) {
        return (row.items - row.positives) / (row.all_items - row.all_positives);
    });
    return with_conventions(columns);
}

}  // namespace

std::vector<NamedTable> ranking_tables(const std::shared_ptr<const RankingResults>& results) {
    constexpr std::size_t rows_in_block = 1024;
    const auto tables = std::make_shared<const Tables>(results);
    const std::size_t scorers = results->scorers.size();
    std::vector<NamedTable> all;
    const auto add = [&](const char* name, auto make, std::size_t items, std::size_t rows_for_each) {
        const auto rows = [tables, make](std::size_t first, std::size_t last) {
            return std::invoke(make, *tables, first, last);
        };
        all.push_back({name, in_blocks(items, 1 + rows_in_block / rows_for_each, rows)});
    };
    add("metrics", &Tables::metrics, tables->group_count(), scorers * results->metric_names.size());
    add("scores", &Tables::scores, results->datasets.size(), scorers);
    add("tiers", &Tables::tiers, tables->group_count(), 1 + results->pooled_tiers.size());
    add("positives", &Tables::positives, tables->positive_count(), scorers);
    add("curves", &Tables::curves, results->datasets.size(), 100 * scorers);
    if (scorers > 1) {
        add("comparisons", &Tables::comparisons, results->comparisons.size(), 1);
        add("p_matrix", &Tables::p_matrix, results->pooled_tiers.size(), 2);
    }
    if (scorers > 1 && results->options.bootstrap > 0) {
        add("differences", &Tables::differences, tables->group_count(),
            results->mean_differences.size() * results->metric_names.size() + 1);
    }
    return all;
}

}  // namespace termcover
