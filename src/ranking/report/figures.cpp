#include "ranking/report/figures.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "plot/heatmap.hpp"
#include "plot/xy_chart.hpp"
#include "ranking/metrics.hpp"
#include "ranking/report/groups.hpp"
#include "ranking/report/wording.hpp"
#include "ranking/tiers.hpp"

namespace termcover {
namespace {

using Topic = RankingFigure::Topic;

/// There are seven colours that everyone can tell apart.
constexpr std::size_t most_series = 7;

/// The columns, the baseline and the other function of highest average precision. Where the columns are too
/// many, they are chosen by it too.
std::vector<std::size_t> drawn_scorers(const RankingResults& results) {
    const std::size_t metric = position_of(results, "average_precision");
    const auto merit = [&](std::size_t scorer) {
        return std::pair(results.scorers[scorer].power == baseline_power,
                         std::max(0.0, results.mean_metrics[scorer][metric].value));
    };
    const auto best_of = [&](std::size_t first, std::size_t end, std::size_t most) {
        std::vector<std::size_t> scorers(end - first);
        std::iota(scorers.begin(), scorers.end(), first);
        std::stable_sort(scorers.begin(), scorers.end(), [&](auto a, auto b) { return merit(a) > merit(b); });
        scorers.resize(std::min(scorers.size(), most));
        std::sort(scorers.begin(), scorers.end());
        return scorers;
    };
    const std::vector<std::size_t> functions = best_of(results.columns.size(), results.scorers.size(), 2);
    std::vector<std::size_t> scorers = best_of(0, results.columns.size(), most_series - functions.size());
    scorers.insert(scorers.end(), functions.begin(), functions.end());
    return scorers;
}

bool same_curve(const ScoreResult& one, const ScoreResult& other) {
    return std::ranges::equal(one.curve, other.curve, [](const CurvePoint& a, const CurvePoint& b) {
        return a.items == b.items && a.positives == b.positives;
    });
}

void trace_steps(const ScoreResult& all, std::vector<Point>& pr, std::vector<Point>& roc,
                 std::vector<Point>& gain) {
    double recall_before = 0;
    roc.push_back({0, 0});
    gain.push_back({100.0 / all.items, 0});
    for (const CurvePoint& point : all.curve) {
        const double recall = 1.0 * point.positives / all.positives;
        const double precision = 1.0 * point.positives / point.items;
        const double false_rate = 1.0 * (point.items - point.positives) / (all.items - all.positives);
        const double percent = 100.0 * point.items / all.items;
        roc.insert(roc.end(), {{false_rate, recall_before}, {false_rate, recall}});
        gain.insert(gain.end(), {{percent, recall_before}, {percent, recall}});
        if (recall > recall_before) {  // The area under these steps is the average precision.
            pr.insert(pr.end(), {{recall_before, precision}, {recall, precision}});
        }
        recall_before = recall;
    }
}

Series chance(std::vector<Point> points) {
    return {"chance", std::move(points), Mark::dashed_line, colours::muted};
}

void add_curves(const RankingResults& results, std::size_t position, std::string note, const Sheet& sheet,
                std::vector<RankingFigure>& figures) {
    const DatasetResult& dataset = results.datasets[position];
    const std::vector<std::size_t> scorers = drawn_scorers(results);
    if (scorers.size() < results.scorers.size()) {
        note = fmt::format("{} of the {} scores are drawn; curves.tsv has them all. {}", scorers.size(),
                           results.scorers.size(), note);
    }
    const auto chart = [&](std::string_view title, ChartAxis x, ChartAxis y) {
        return XyChart{{fmt::format("{}: {}", title, dataset.name), note},
                       std::move(x),
                       std::move(y),
                       {},
                       310,
                       240,
                       sheet};
    };
    XyChart pr = chart("Precision and recall", {"Recall", false, 0, 1}, {"Precision", false, 0, 1});
    XyChart roc = chart("ROC", {"False positive rate", false, 0, 1}, {"Recall", false, 0, 1});
    XyChart gain =
        chart("Accumulation", {"Top share of the items (%)", true, 10, 100}, {"Recall", false, 0, 1});
    double prevalence = 0;
    std::vector<const ScoreResult*> drawn;
    for (std::size_t series = 0; series < scorers.size(); ++series) {
        const ScoreResult& all = dataset.scores[scorers[series]];
        if (!why_undefined(all.positives, all.items).empty()) {
            continue;
        }
        // A curve that equals an earlier one is not drawn over it: the two share a line and a legend key.
        const std::size_t twin =
            std::ranges::find_if(drawn, [&](const ScoreResult* other) { return same_curve(all, *other); }) -
            drawn.begin();
        if (twin < drawn.size()) {
            for (XyChart* one : {&pr, &roc, &gain}) {
                one->series[twin].name += " = " + results.scorers[scorers[series]].name;
            }
            continue;
        }
        drawn.push_back(&all);
        for (XyChart* one : {&pr, &roc, &gain}) {
            one->series.push_back(
                {.name = results.scorers[scorers[series]].name, .colour = series_colour(series)});
        }
        trace_steps(all, pr.series.back().points, roc.series.back().points, gain.series.back().points);
        gain.x.low = std::min(*gain.x.low, 100.0 / all.items);
        prevalence = std::max(prevalence, 1.0 * all.positives / all.items);
    }
    if (pr.series.empty()) {
        return;
    }
    pr.series.push_back(chance({{0, prevalence}, {1, prevalence}}));
    roc.series.push_back(chance({{0, 0}, {1, 1}}));
    gain.series.push_back(chance({}));
    for (int step = 0; step <= 100; ++step) {
        const double share = std::pow(*gain.x.low / 100, step / 100.0);
        gain.series.back().points.push_back({100 * share, share});
    }
    const std::string number = results.datasets.size() > 1 ? fmt::format("_{}", position + 1) : "";
    figures.push_back({Topic::curves, "accumulation" + number, draw_xy_chart(gain)});
    figures.push_back({Topic::curves, "pr" + number, draw_xy_chart(pr)});
    figures.push_back({Topic::curves, "roc" + number, draw_xy_chart(roc)});
}

std::string draw_ratios(const RankingResults& results, const std::string& note, const Sheet& sheet) {
    std::vector<Group> groups = groups_of(results);
    if (results.datasets.size() > most_drawn_datasets) {
        groups.erase(groups.begin(), groups.end() - 1);
    }
    Heatmap map{.caption = {"Enrichment ratio of each tier", "Chance is 1. " + note},
                .colour = {"Enrichment ratio", {0, 2}},
                .states = {{"undefined", Mark::slashed_square}},
                .sheet = sheet};
    const std::vector<double>& percentiles = results.options.tiers;
    const std::size_t height = tiers_per_percentile(results);
    for (const double percentile : percentiles) {
        for (const Group& group : groups) {
            map.columns.push_back(fmt::format("top {:g}%", 100 - percentile));
            map.columns.back() += results.datasets.size() > 1 ? fmt::format(", {}", group.tiers_name) : "";
        }
    }
    for (std::size_t row = 0; row < height; ++row) {
        map.rows.push_back(results.pooled_tiers[row].score);
        for (std::size_t tier = row; tier < results.pooled_tiers.size(); tier += height) {
            for (const Group& group : groups) {
                const double ratio = (*group.tiers)[tier].ratio;
                const bool defined = !std::isnan(ratio);
                map.cells.push_back(defined ? HeatmapCell{static_cast<float>(ratio)} : HeatmapCell{0, 0});
                map.texts.push_back(defined ? fmt::format("{:.{}f}", ratio, ratio < 100 ? 1 : 0) : "");
                map.colour.scale.high = std::max(map.colour.scale.high, ratio);
            }
        }
    }
    if (std::none_of(map.cells.begin(), map.cells.end(), [](HeatmapCell cell) { return cell.state == 0; })) {
        map.states.clear();
    }
    return draw_heatmap(map);
}

std::string draw_rank_percentiles(const RankingResults& results, const std::string& note,
                                  const Sheet& sheet) {
    constexpr std::size_t most_lines = 40;
    const std::vector<double>& powers = results.options.powers;
    XyChart chart{.caption = {"Rank percentile of the positives against p", "100 is first. " + note},
                  .x = {"p of the combination, the sum of sign(s)·|s|^p"},
                  .y = {results.within_queries ? "Rank percentile within the query" : "Rank percentile"},
                  .sheet = sheet};
    std::vector<Series> means;
    for (const DatasetResult& dataset : results.datasets) {
        const auto functions = std::span(dataset.scores).subspan(results.columns.size(), powers.size());
        Series mean{fmt::format("mean of {}", dataset.name), std::vector<Point>(powers.size())};
        std::size_t ranked = 0;
        for (std::size_t positive = 0; positive < functions[0].ranks.size(); ++positive) {
            if (functions[0].ranks[positive].among == 0) {
                continue;
            }
            ++ranked;
            Series line{.name = chart.series.empty() ? "one positive" : "", .colour = colours::grey};
            for (std::size_t power = 0; power < powers.size(); ++power) {
                const double percentile = functions[power].ranks[positive].percentile();
                line.points.push_back({powers[power], percentile});
                mean.points[power] = {powers[power],
                                      std::lerp(mean.points[power].y, percentile, 1.0 / ranked)};
            }
            if (chart.series.size() <= most_lines) {
                chart.series.push_back(std::move(line));
            }
        }
        if (ranked > 0 && means.size() < 2 * most_series) {
            mean.colour = series_colour(means.size() / 2);
            means.push_back(mean);
            means.push_back({"", mean.points, Mark::dot, mean.colour, 3.5});
        }
    }
    if (results.datasets.size() > most_series) {
        chart.caption.note.insert(0, fmt::format("At most {} data sets are drawn. ", most_series));
    }
    if (chart.series.size() > most_lines) {
        chart.series.clear();
    }
    chart.series.insert(chart.series.end(), means.begin(), means.end());
    return draw_xy_chart(chart);
}

}  // namespace

std::vector<RankingFigure> draw_ranking_figures(const RankingResults& results,
                                                const std::optional<FigureOptions>& for_files) {
    const Sheet sheet = for_files ? Sheet{for_files->width, for_files->font_size} : Sheet();
    const std::string note = for_files ? describe_conventions(results) : "";
    std::vector<RankingFigure> figures;
    for (std::size_t dataset = 0; dataset < std::min(results.datasets.size(), most_drawn_datasets);
         ++dataset) {
        add_curves(results, dataset, for_files ? fmt::format("{} {}", note, ties_are_steps) : "", sheet,
                   figures);
    }
    if (!results.options.tiers.empty()) {
        figures.push_back({Topic::tiers, "ratios", draw_ratios(results, note, sheet)});
    }
    if (results.has_functions()) {
        figures.push_back(
            {Topic::positives, "rank_percentiles", draw_rank_percentiles(results, note, sheet)});
    }
    return figures;
}

}  // namespace termcover
