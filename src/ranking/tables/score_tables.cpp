#include "ranking/ids.hpp"
#include "ranking/tables/tables.hpp"

namespace termcover {

Table score_rows(const RankingResults& results, std::span<const DatasetResult> datasets) {
    struct Line : Subject {
        std::size_t rows;
        const ScoreResult* result;
    };
    std::vector<Line> rows;
    for (const DatasetResult& dataset : datasets) {
        for (std::size_t scorer = 0; scorer < dataset.scores.size(); ++scorer) {
            rows.push_back(
                {subject_of(results, dataset.name, scorer), dataset.rows, &dataset.scores[scorer]});
        }
    }
    Columns columns(rows);
    const auto add_count = [&](const char* name, std::size_t ScoreResult::*count) {
        columns.add(name, [&](const Line& row) { return row.result->*count; });
    };
    const auto add_spread = [&](const std::string& name, ScoreSpread ScoreResult::*spread) {
        columns.add(name + "_mean", [&](const Line& row) { return (row.result->*spread).mean; });
        columns.add(name + "_q1", [&](const Line& row) { return (row.result->*spread).quartiles[0]; });
        columns.add(name + "_median", [&](const Line& row) { return (row.result->*spread).quartiles[1]; });
        columns.add(name + "_q3", [&](const Line& row) { return (row.result->*spread).quartiles[2]; });
    };
    columns.add("dataset", &Line::dataset).add("score", &Line::score).add("rows", &Line::rows);
    add_count("items", &ScoreResult::items);
    add_count("positives", &ScoreResult::positives);
    add_count("unscored", &ScoreResult::unscored);
    add_count("unscored_positives", &ScoreResult::unscored_positives);
    add_count("ranked_best", &ScoreResult::ranked_best);
    add_spread("positives", &ScoreResult::among_positives);
    add_spread("negatives", &ScoreResult::among_negatives);
    return columns.add("better", &Line::better).table();
}

Table curve_rows(const RankingResults& results, std::span<const DatasetResult> datasets) {
    struct Line : Subject, CurvePoint {
        double all_items, all_positives;
    };
    std::vector<Line> rows;
    for (const DatasetResult& dataset : datasets) {
        for (std::size_t scorer = 0; scorer < dataset.scores.size(); ++scorer) {
            const Subject subject = subject_of(results, dataset.name, scorer);
            const ScoreResult& all = dataset.scores[scorer];
            for (const CurvePoint& point : all.curve) {
                rows.push_back({subject, point, 1.0 * all.items, 1.0 * all.positives});
            }
        }
    }
    Columns columns(rows);
    columns.add("dataset", &Line::dataset).add("score", &Line::score).add("threshold", &Line::threshold);
    columns.add("items", &Line::items).add("positives", &Line::positives);
    columns.add("share_of_items", [](const Line& row) { return row.items / row.all_items; });
    columns.add("recall", [](const Line& row) { return row.positives / row.all_positives; });
    columns.add("precision", [](const Line& row) { return 1.0 * row.positives / row.items; });
    columns.add("false_positive_rate", [](const Line& row) {
        return (row.items - row.positives) / (row.all_items - row.all_positives);
    });
    return columns.add("better", &Line::better).table();
}

Table positive_rows(const RankingResults& results, std::span<const PositiveRange> ranges) {
    // This table can have many millions of rows, so a line is kept small.
    struct Line : PositiveRank {
        const DatasetResult* dataset;
        const Subject* subject;
        std::size_t positive;
    };
    std::vector<Subject> subjects;
    for (std::size_t scorer = 0; scorer < results.scorers.size(); ++scorer) {
        subjects.push_back(subject_of(results, "", scorer));
    }
    std::vector<Line> rows;
    for (const auto& [dataset, first, last] : ranges) {
        for (std::size_t at = first; at < last; ++at) {
            for (std::size_t scorer = 0; scorer < subjects.size(); ++scorer) {
                rows.push_back({dataset->scores[scorer].ranks[at], dataset, &subjects[scorer], at});
            }
        }
    }
    Columns columns(rows);
    columns.add("dataset", [](const Line& row) -> std::string_view { return row.dataset->name; });
    columns.add("positive", [](const Line& row) { return row.positive + 1; });
    columns.add("id", [](const Line& row) { return positive_id(*row.dataset, row.positive); });
    columns.add("query", [](const Line& row) { return positive_query(*row.dataset, row.positive); });
    columns.add("score", [](const Line& row) { return row.subject->score; });
    columns.add("value", &Line::score).add("rank", [](const Line& row) { return row.rank(); });
    columns.add("best_rank", [](const Line& row) { return only_if(row.among > 0, row.ahead + 1); });
    columns.add("worst_rank", [](const Line& row) { return only_if(row.among > 0, row.ahead + row.tied); });
    columns.add("among", [](const Line& row) { return only_if(row.among > 0, row.among); });
    columns.add("rank_percentile", [](const Line& row) { return row.percentile(); });
    return columns.add("better", [](const Line& row) { return row.subject->better; }).table();
}

}  // namespace termcover
