#include "ranking/tables/tables.hpp"

namespace termcover {

Table metric_rows(const RankingResults& results, std::span<const Group> groups) {
    struct Line : Subject, Metric {
        std::string_view metric;
    };
    std::vector<Line> rows;
    for (const Group& group : groups) {
        for (std::size_t scorer = 0; scorer < results.scorers.size(); ++scorer) {
            const Subject subject = subject_of(results, group.metrics_name, scorer);
            for (std::size_t at = 0; at < results.metric_names.size(); ++at) {
                rows.push_back({subject, (*group.metrics[scorer])[at], results.metric_names[at]});
            }
        }
    }
    Columns columns(rows);
    columns.add("dataset", &Line::dataset).add("score", &Line::score).add("metric", &Line::metric);
    columns.add("value", &Line::value).add("worst", &Line::worst).add("best", &Line::best);
    columns.add("ci_low", &Line::low).add("ci_high", &Line::high);
    columns.add("k", [](const Line& row) { return only_if(row.cutoff > 0, row.cutoff); });
    return columns.add("undefined", &Line::undefined).add("better", &Line::better).table();
}

Table difference_rows(const RankingResults& results, std::span<const Group> groups) {
    struct Line : Subject, Metric {
        std::string_view against, metric;
    };
    std::vector<Line> rows;
    for (const Group& group : groups) {
        for (const Difference& pair : *group.differences) {
            const Subject subject = subject_of(results, group.metrics_name, pair.scorer);
            for (std::size_t at = 0; at < pair.metrics.size(); ++at) {
                rows.push_back({subject, pair.metrics[at], results.scorers[pair.against].name,
                                results.metric_names[at]});
            }
        }
    }
    Columns columns(rows);
    columns.add("dataset", &Line::dataset).add("score", &Line::score).add("against", &Line::against);
    columns.add("metric", &Line::metric).add("difference", &Line::value);
    columns.add("ci_low", &Line::low).add("ci_high", &Line::high);
    return columns.add("better", &Line::better).table();
}

}  // namespace termcover
