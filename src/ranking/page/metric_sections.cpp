#include "ranking/page/page.hpp"
#include "ranking/page/short_table.hpp"
#include "ranking/report/wording.hpp"

namespace termcover {
namespace {

constexpr std::string_view on_chance =
    "ef@P is how many times richer in positives the top P% is than the whole. Chance gives an ef of 1, a "
    "roc_auc of 0.5, and an average_precision near the share of positives.";
constexpr std::string_view on_functions =
    "The combined scores are functions of the standardised scores s: l0.5, l1 and so on sum sign(s)·|s|^p "
    "for that p, and max and min take the best and the worst. The joint tier holds the items that are in "
    "every single score's tier.";

std::string interval_heading(const RankingResults& results) {
    return fmt::format("{:g}% interval", 100 * results.options.confidence);
}

std::string describe_intervals(const RankingResults& results) {
    if (results.options.bootstrap == 0) {
        return R"(There are no intervals; set "bootstrap" to 1000 for them.)";
    }
    return fmt::format("Intervals come from {} resamples of the {}, with seed {}.", results.options.bootstrap,
                       results.clustered ? "clusters" : "items", results.options.seed);
}

std::string verdict_on(const Metric& gap, const std::string& score, const std::string& against) {
    if (gap.low > 0 || gap.high < 0) {
        return "★ " + (gap.low > 0 ? score : against) + " is better";
    }
    return std::isnan(gap.low) ? "" : "within noise";
}

}  // namespace

std::string overview_section(const PageContent& page) {
    const RankingResults& results = page.results;
    std::vector<std::string> headings{"Data set", "Score", "Items", "Positives", "No score (positives)"};
    const std::vector<std::size_t> shown = headline_metrics(results);
    for (const std::size_t metric : shown) {
        headings.push_back(results.metric_names[metric]);
    }
    ShortTable table("metrics.tsv", headings);
    for (const Group& group : page.groups) {
        for (std::size_t scorer = 0; scorer < results.scorers.size(); ++scorer) {
            std::vector<HtmlCell> row{page.dataset_cell(group.metrics_name), {results.scorers[scorer].name}};
            if (group.dataset != nullptr) {
                const ScoreResult& score = group.dataset->scores[scorer];
                row.insert(row.end(), {number_cell(score.items), number_cell(score.positives)});
                row.push_back(
                    {fmt::format("{} ({})", score.unscored, score.unscored_positives), score.unscored});
            }
            row.resize(headings.size() - shown.size());
            for (const std::size_t metric : shown) {
                row.push_back(number_cell((*group.metrics[scorer])[metric].value));
            }
            table.start_part();
            table.add(std::move(row));
        }
    }
    return html_paragraph(describe_conventions(results)) + table.html() + html_paragraph(on_chance) +
           (results.has_functions() ? html_paragraph(on_functions) : "");
}

std::string metric_section(const PageContent& page) {
    const RankingResults& results = page.results;
    ShortTable table("metrics.tsv",
                     {"Data set", "Score", "Metric", "Value", "Worst to best order of ties",
                      interval_heading(results), "Items in the cutoff", "Undefined"},
                     page.groups.size() * results.scorers.size());
    for (const Group& group : page.groups) {
        for (std::size_t scorer = 0; scorer < results.scorers.size(); ++scorer) {
            table.start_part();
            for (std::size_t at = 0; at < results.metric_names.size() && !table.full(); ++at) {
                const Metric& metric = (*group.metrics[scorer])[at];
                table.add({page.dataset_cell(group.metrics_name), text_cell(results.scorers[scorer].name),
                           text_cell(results.metric_names[at]), number_cell(metric.value),
                           metric.worst < metric.best ? range_cell(metric.worst, metric.best) : HtmlCell(),
                           range_cell(metric.low, metric.high),
                           metric.cutoff > 0 ? number_cell(metric.cutoff) : HtmlCell(),
                           text_cell(metric.undefined)});
            }
        }
    }
    return html_paragraph(describe_intervals(results)) + table.html();
}

std::string difference_section(const PageContent& page) {
    const RankingResults& results = page.results;
    ShortTable table(
        "differences.tsv",
        {"Data set", "Score", "Minus", "Metric", "Difference", interval_heading(results), "Verdict"},
        page.groups.size() * results.mean_differences.size());
    const std::vector<std::size_t> shown = headline_metrics(results);
    for (const Group& group : page.groups) {
        for (const Difference& pair : *group.differences) {
            const std::string& score = results.scorers[pair.scorer].name;
            const std::string& against = results.scorers[pair.against].name;
            table.start_part();
            for (const std::size_t at : shown) {
                const Metric& gap = pair.metrics[at];
                table.add({page.dataset_cell(group.metrics_name), text_cell(score), text_cell(against),
                           text_cell(results.metric_names[at]), number_cell(gap.value),
                           range_cell(gap.low, gap.high), text_cell(verdict_on(gap, score, against))});
            }
        }
    }
    return html_paragraph(fmt::format(
               "Two scores are judged on the same resamples{}, so their difference is paired. ★ marks a "
               "clear "
               "one, whose interval leaves out 0. Among many differences, a few are marked by chance. {}",
               results.options.unscored == Unscored::drop ? " of the items that both have" : "",
               describe_intervals(results))) +
           table.html();
}

}  // namespace termcover
