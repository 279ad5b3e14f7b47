#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ranking/report/answer.hpp"
#include "ranking/report/wording.hpp"
#include "termcover/ranking/ranking_result.hpp"
#include "text/aligned.hpp"

namespace termcover {
namespace {

using TextTable = std::vector<std::vector<std::string>>;

std::string number_text(double value) {
    return std::isnan(value) ? "NA" : fmt::format("{:.{}f}", value, value < 10 ? 3 : 2);
}

std::string wrapped(std::string paragraph) {
    constexpr std::size_t width = 100;
    for (std::size_t start = 0; start + width < paragraph.size(); ++start) {
        const std::size_t space = paragraph.rfind(' ', start + width);
        if (space != std::string::npos && space > start) {
            paragraph[space] = '\n';
            start = space;
        }
    }
    return paragraph + '\n';
}

std::string metric_lines(const RankingResults& results) {
    const std::vector<std::size_t> shown = headline_metrics(results);
    const std::vector<double>& percentiles = results.options.tiers;
    TextTable table{{"score"}};
    for (const std::size_t metric : shown) {
        table[0].push_back(results.metric_names[metric]);
    }
    for (const double percentile : percentiles) {
        table[0].push_back(fmt::format("tier@{}", percentile));
    }
    for (std::size_t scorer = 0; scorer < results.scorers.size(); ++scorer) {
        TextTable rows{{results.scorers[scorer].name},
                       {fmt::format("  {:g}% from", 100 * results.options.confidence)},
                       {"  to"}};
        for (const std::size_t at : shown) {
            const Metric& metric = results.mean_metrics[scorer][at];
            rows[0].push_back(number_text(metric.value));
            rows[1].push_back(number_text(metric.low));
            rows[2].push_back(number_text(metric.high));
        }
        for (const Tier& tier : results.pooled_tiers) {
            if (tier.score == results.scorers[scorer].name) {
                rows[0].push_back(number_text(tier.ratio));
            }
        }
        table.insert(table.end(), rows.begin(), rows.begin() + (results.options.bootstrap > 0 ? 3 : 1));
    }
    return aligned(table, "<" + std::string(table.front().size() - 1, '>'), "");
}

}  // namespace

std::string RankingResult::summary() const {
    const RankingResults& results = *results_;
    std::string text;
    for (const std::string& sentence : describe_answer(results)) {
        text += wrapped(sentence);
    }
    text += '\n';
    for (const std::string& sentence : describe_items(results)) {
        text += wrapped(sentence);
    }
    text += '\n' + metric_lines(results) + '\n';
    for (const std::string& sentence : describe_comparisons(results)) {
        text += wrapped(sentence) + '\n';
    }
    return text + wrapped(describe_conventions(results));
}

}  // namespace termcover
