#include "ranking/report/page.hpp"

#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ranking/ids.hpp"
#include "ranking/report/answer.hpp"
#include "ranking/report/figures.hpp"
#include "ranking/report/short_table.hpp"
#include "ranking/report/wording.hpp"
#include "ranking/tiers.hpp"
#include "text/strings.hpp"

namespace termcover {
namespace {

std::string paragraphs(const std::vector<std::string>& texts,
                       std::string (*style)(std::string_view) = html_paragraph) {
    std::string html;
    for (const std::string& text : texts) {
        html += style(text);
    }
    return html;
}

HtmlCell tier_cell(const Tier& tier) {
    return {fmt::format("{} ({})", tier.percentile, top_share(tier.percentile)), tier.percentile};
}

HtmlCell part_cell(std::size_t part, std::size_t whole) {
    return {fmt::format("{} of {}", part, whole), part};
}

/// With more data sets than a page can hold, it lists none rather than some.
bool lists_datasets(const RankingResults& results) {
    constexpr std::size_t most_rows = 5000;
    return results.datasets.size() == 1 || results.datasets.size() * results.scorers.size() <= most_rows;
}

struct PageWriter {
    const RankingResults& results;
    std::vector<Group> groups;  ///< All together first, then each data set.
    std::vector<RankingFigure> figures;

    /// Empty where there is only one data set.
    HtmlCell dataset_cell(std::string_view name) const {
        return text_cell(results.datasets.size() > 1 ? name : "");
    }
    std::string interval_heading() const {
        return fmt::format("{:g}% interval", 100 * results.options.confidence);
    }

    std::string figures_on(RankingFigure::Topic topic) const {
        std::string html;
        for (const RankingFigure& figure : figures) {
            html += figure.topic == topic ? html_figure(figure.svg) : "";
        }
        return html;
    }

    std::string overview() const {
        std::vector<std::string> headings{"Data set", "Score", "Items", "Positives", "No score (positives)"};
        const std::vector<std::size_t> shown = headline_metrics(results);
        for (const std::size_t metric : shown) {
            headings.push_back(results.metric_names[metric]);
        }
        ShortTable table("metrics.tsv", headings);
        for (const Group& group : groups) {
            for (std::size_t scorer = 0; scorer < results.scorers.size(); ++scorer) {
                table.start_part();
                std::vector<HtmlCell> row{dataset_cell(group.metrics_name), {results.scorers[scorer].name}};
                if (group.dataset != nullptr) {
                    const ScoreResult& score = group.dataset->scores[scorer];
                    row.insert(row.end(), {number_cell(score.items),
                                           number_cell(score.positives),
                                           {fmt::format("{} ({})", score.unscored, score.unscored_positives),
                                            score.unscored}});
                }
                row.resize(headings.size() - shown.size());
                for (const std::size_t metric : shown) {
                    row.push_back(number_cell((*group.metrics[scorer])[metric].value));
                }
                table.add(std::move(row));
            }
        }
        return html_paragraph(describe_conventions(results)) + table.html() +
               html_paragraph(
                   "ef@P is how many times richer in positives the top P% is than the whole. Chance gives an "
                   "ef "
                   "of 1, a roc_auc of 0.5, and an average_precision near the share of positives.") +
               (results.scorers.size() == results.columns.size()
                    ? ""
                    : html_paragraph(
                          "The combined scores are functions of the standardised scores s: l0.5, l1 and so "
                          "on sum sign(s)·|s|^p for that p, and max and min take the best and the worst. The "
                          "joint tier holds the items that are in every single score's tier."));
    }

    std::string curves() const {
        const bool all_drawn = results.datasets.size() <= most_drawn_datasets;
        return html_paragraph(std::string(ties_are_steps)) + figures_on(RankingFigure::Topic::curves) +
               html_paragraph(all_drawn
                                  ? "curves.tsv has the points."
                                  : fmt::format("The first {} data sets are drawn; curves.tsv has them all.",
                                                most_drawn_datasets));
    }

    std::string metrics() const {
        ShortTable table("metrics.tsv",
                         {"Data set", "Score", "Metric", "Value", "Worst to best order of ties",
                          interval_heading(), "Items in the cutoff", "Undefined"},
                         groups.size() * results.scorers.size());
        for (const Group& group : groups) {
            for (std::size_t scorer = 0; scorer < results.scorers.size(); ++scorer) {
                table.start_part();
                for (std::size_t at = 0; at < results.metric_names.size(); ++at) {
                    const Metric& metric = (*group.metrics[scorer])[at];
                    table.add(
                        {dataset_cell(group.metrics_name),
                         {results.scorers[scorer].name},
                         {results.metric_names[at]},
                         number_cell(metric.value),
                         metric.worst < metric.best ? range_cell(metric.worst, metric.best) : HtmlCell(),
                         range_cell(metric.low, metric.high),
                         metric.cutoff > 0 ? number_cell(metric.cutoff) : HtmlCell(),
                         text_cell(metric.undefined)});
                }
            }
        }
        return html_paragraph(describe_intervals()) + table.html();
    }

    std::string describe_intervals() const {
        return results.options.bootstrap == 0
                   ? R"(There are no intervals; set "bootstrap" to 1000 for them.)"
                   : fmt::format("Intervals come from {} resamples of the {}, with seed {}.",
                                 results.options.bootstrap, results.clustered ? "clusters" : "items",
                                 results.options.seed);
    }

    std::string differences() const {
        ShortTable table(
            "differences.tsv",
            {"Data set", "Score", "Minus", "Metric", "Difference", interval_heading(), "Verdict"},
            groups.size() * results.mean_differences.size());
        const std::vector<std::size_t> shown = headline_metrics(results);
        for (const Group& group : groups) {
            for (const Difference& pair : *group.differences) {
                table.start_part();
                for (const std::size_t at : shown) {
                    const Metric& gap = pair.metrics[at];
                    const std::string& better =
                        results.scorers[gap.low > 0 ? pair.scorer : pair.against].name;
                    table.add({dataset_cell(group.metrics_name),
                               {results.scorers[pair.scorer].name},
                               {results.scorers[pair.against].name},
                               {results.metric_names[at]},
                               number_cell(gap.value),
                               range_cell(gap.low, gap.high),
                               {is_clear(gap)         ? "★ " + better + " is better"
                                : std::isnan(gap.low) ? ""
                                                      : "within noise"}});
                }
            }
        }
        return html_paragraph("Two scores are judged on the same resamples" + shared_items() +
                              ", so their difference is paired. ★ marks a clear one, whose interval leaves "
                              "out 0. Among many differences, a few "
                              "are marked by chance. " +
                              describe_intervals()) +
               table.html();
    }

    std::string shared_items() const {
        return results.options.unscored == Unscored::drop ? " of the items that both have" : "";
    }

    std::string best_combinations() const {
        ShortTable table("tiers.tsv",
                         {"Data set", "Tier", "Best combination", "Positives in tier", "Items in tier",
                          "Ratio", "As good", "Best single score", "Its ratio"},
                         groups.size());
        const std::size_t width = tiers_per_percentile(results);
        for (const Group& group : groups) {
            table.start_part();
            for (std::size_t first = 0; first < group.tiers->size(); first += width) {
                const auto [singles, functions] =
                    best_tiers(results, std::span(*group.tiers).subspan(first, width));
                if (functions.empty() || singles.empty()) {
                    continue;
                }
                const Tier& best = *functions.front();
                std::vector<std::string> level;
                for (const Tier* other : std::span(functions).subspan(1)) {
                    level.push_back(other->score);
                }
                table.add({dataset_cell(group.tiers_name),
                           tier_cell(best),
                           {best.score},
                           part_cell(best.positives_in_tier, best.positives),
                           part_cell(best.items_in_tier, best.items),
                           number_cell(best.ratio),
                           {level.empty() ? "" : some_names(level)},
                           {singles.front()->score},
                           number_cell(singles.front()->ratio)});
            }
        }
        return html_paragraph(
                   "The best combination has the highest ratio: the tier's share of positives over that of "
                   "all items. It was picked on these "
                   "same data, so expect less of it on new data.") +
               table.html();
    }

    std::string tiers() const {
        ShortTable table("tiers.tsv",
                         {"Data set", "Tier", "Score", "Positives in tier", "Items in tier", "Ratio",
                          "Fisher p", "Chi-square p", "Least expected", "p against all"},
                         groups.size() * tiers_per_percentile(results));
        for (const Group& group : groups) {
            for (std::size_t row = 0; row < group.tiers->size(); ++row) {
                const std::size_t percentile = row % results.options.tiers.size();
                const Tier& tier = (*group.tiers)[percentile * tiers_per_percentile(results) +
                                                  row / results.options.tiers.size()];
                if (percentile == 0) {
                    table.start_part();
                }
                table.add({dataset_cell(group.tiers_name),
                           tier_cell(tier),
                           {tier.score},
                           part_cell(tier.positives_in_tier, tier.positives),
                           part_cell(tier.items_in_tier, tier.items),
                           number_cell(tier.ratio),
                           p_cell(tier.log_p),
                           p_cell(tier.chi_square.log_p),
                           number_cell(tier.chi_square.least_expected),
                           p_cell(tier.log_p_against_all)});
            }
        }
        return html_paragraph(
                   "A tier holds the items that reach a percentile of the score: tier 90 is the top 10%, and "
                   "more where scores tie. Its ratio is its share of "
                   "positives over that of all items. The Fisher (one-sided) and chi-square tests set it "
                   "against "
                   "the items outside it; trust chi-square only where the least expected count is 5 or more. "
                   "\"p against all\" is the NPLinker paper's two-sided test against all items, the tier "
                   "included.") +
               figures_on(RankingFigure::Topic::tiers) + table.html();
    }

    std::string comparisons() const {
        std::string html =
            html_paragraph(fmt::format("Each cell has the two-sided {} p-value between two tiers, on the "
                                       "counts of all data sets, and in "
                                       "brackets its Benjamini-Hochberg FDR. ▲ means that the row has the "
                                       "higher ratio, and ▼ the lower.",
                                       results.options.test == TierTest::fisher ? "Fisher" : "chi-square"));
        if (results.options.unscored == Unscored::drop) {
            html += html_paragraph("For each pair, both tiers are made afresh" + shared_items() + ".");
        }
        html += paragraphs(describe_comparisons(results));
        const std::vector<Tier>& pooled = results.pooled_tiers;
        const std::size_t width = tiers_per_percentile(results);
        if (width > 30) {
            return html + html_paragraph("The matrix is too large for this page; it is in p_matrix.tsv.");
        }
        std::vector<std::string> headings{"Tier", "Score"};
        std::vector<std::vector<HtmlCell>> rows;
        for (const Tier& tier : pooled) {
            headings.push_back(short_name(results, rows.size()));
            rows.push_back({tier_cell(tier), {tier.score}});
            rows.back().resize(2 + width);
        }
        headings.resize(2 + width);
        for (const TierComparison& pair : results.comparisons) {
            const std::string_view word = verdict(pair);
            rows[pair.tier][2 + pair.against % width] = {
                fmt::format("{} {:.2g} ({:.2g})", word == "equals" ? "=" : (word == "beats" ? "▲" : "▼"),
                            std::exp(pair.log_p), std::exp(pair.log_fdr)),
                pair.log_p};
        }
        return html + html_table(headings, rows);
    }

    std::string positives() const {
        ShortTable spreads("scores.tsv", {"Data set", "Score", "Ranks best", "Positives: mean", "Median",
                                          "Quartiles", "Negatives: mean", "Median", "Quartiles"});
        std::vector<std::string> headings{"Data set", "Id", "Query", "Among"};
        const bool several = results.scorers.size() > 1;
        for (const Scorer& scorer : results.scorers) {
            headings.push_back("Rank by " + scorer.name);
        }
        ShortTable ranks("positives.tsv", headings,
                         results.datasets.size() * (2 + results.scorers.size() / 30));
        for (const DatasetResult& dataset :
             std::span(results.datasets).first(lists_datasets(results) ? results.datasets.size() : 0)) {
            for (std::size_t scorer = 0; scorer < dataset.scores.size(); ++scorer) {
                const ScoreResult& score = dataset.scores[scorer];
                std::vector<HtmlCell> row{dataset_cell(dataset.name),
                                          {results.scorers[scorer].name},
                                          several ? number_cell(score.ranked_best) : HtmlCell()};
                for (const ScoreSpread& spread : {score.among_positives, score.among_negatives}) {
                    row.insert(row.end(), {number_cell(spread.mean), number_cell(spread.quartiles[1]),
                                           range_cell(spread.quartiles[0], spread.quartiles[2])});
                }
                spreads.start_part();
                spreads.add(std::move(row));
            }
            ranks.start_part();
            for (std::size_t at = 0; at < dataset.scores[0].ranks.size() && !ranks.full(); ++at) {
                std::vector<HtmlCell> row{
                    dataset_cell(dataset.name),
                    text_cell(dataset.positive_ids.size() > 0 ? id_at(dataset.positive_ids, at) : ""),
                    {dataset.positive_queries.empty() ? "" : dataset.positive_queries[at]},
                    number_cell(dataset.scores[0].ranks[at].among)};
                for (const ScoreResult& score : dataset.scores) {
                    row.push_back(number_cell(score.ranks[at].rank()));
                }
                ranks.add(std::move(row));
            }
        }
        return html_paragraph(fmt::format(
                   "Each positive is ranked within its {}, and a tie gives the mean rank.{}",
                   results.within_queries ? "query" : "data set",
                   several ? " \"Ranks best\" counts the positives that no other score ranks better." : "")) +
               figures_on(RankingFigure::Topic::positives) + spreads.html() + ranks.html();
    }
};

}  // namespace

std::string ranking_page(const RankingResult& result) {
    const RankingResults& results = result.results();
    PageWriter writer{results, groups_of(results), draw_ranking_figures(results, false)};
    std::rotate(writer.groups.begin(), writer.groups.end() - 1, writer.groups.end());
    std::vector<std::string> notices = describe_items(results);
    if (!lists_datasets(results)) {
        writer.groups.resize(1);
        notices.emplace_back(
            "The data sets are too many for this page, so its tables show their mean or pool. The TSV files "
            "have each one.");
    }
    std::vector<std::string> files;
    for (const InputFile& file : result.origin().files) {
        files.push_back(file.path.substr(file.path.rfind('/') + 1));
    }
    Page page{.title = "Ranking evaluation",
              .subtitle = files.empty() ? "" : "Of " + quoted_list(files),
              .sections = {
                  {"answer", "The answer",
                   paragraphs(describe_answer(results)) + paragraphs(result.warnings(), html_warning)},
                  {"overview", "Overview", html_paragraph(absl::StrJoin(notices, " ")) + writer.overview()},
                  {"curves", "Curves", writer.curves()}}};
    if (results.options.bootstrap > 0 && !results.mean_differences.empty()) {
        page.sections.push_back({"differences", "Paired differences", writer.differences()});
    }
    if (results.scorers.size() > results.columns.size() && !results.pooled_tiers.empty()) {
        page.sections.push_back({"combinations", "Best combinations", writer.best_combinations()});
    }
    if (!results.pooled_tiers.empty()) {
        page.sections.push_back({"tiers", "Tiers", writer.tiers()});
    }
    if (!results.comparisons.empty()) {
        page.sections.push_back({"comparisons", "Comparisons", writer.comparisons()});
    }
    page.sections.push_back({"metrics", "All metrics", writer.metrics()});
    page.sections.push_back({"positives", "Positives", writer.positives()});
    return render_page(page);
}

}  // namespace termcover
