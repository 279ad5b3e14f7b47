#include "ranking/page/page.hpp"
#include "ranking/page/short_table.hpp"
#include "ranking/report/answer.hpp"
#include "ranking/report/wording.hpp"
#include "ranking/tiers.hpp"

namespace termcover {
namespace {

constexpr std::string_view on_best_combinations =
    "The best combination has the highest ratio: the tier's share of positives over that of all items. It "
    "was picked on these same data, so expect less of it on new data.";
constexpr std::string_view on_tiers =
    "A tier holds the items that reach a percentile of the score: tier 90 is the top 10%, and more where "
    "scores tie. Its ratio is its share of positives over that of all items. The Fisher (one-sided) and "
    "chi-square tests set it against the items outside it; trust chi-square only where the least expected "
    "count is 5 or more. \"p against all\" is the NPLinker paper's two-sided test against all items, the "
    "tier included.";

HtmlCell tier_cell(const Tier& tier) {
    return {fmt::format("{} ({})", tier.percentile, top_share(tier.percentile)), tier.percentile};
}

HtmlCell part_cell(std::size_t part, std::size_t whole) {
    return {fmt::format("{} of {}", part, whole), part};
}

HtmlCell p_cell(double log_p) {
    return log_p < std::log(1e-300) ? HtmlCell{"< 1e-300", 0} : number_cell(std::exp(log_p));
}

std::string comparison_matrix(const RankingResults& results) {
    constexpr std::size_t most_columns = 30;
    const std::size_t width = tiers_per_percentile(results);
    if (width > most_columns) {
        return html_paragraph("The matrix is too large for this page; it is in p_matrix.tsv.");
    }
    std::vector<std::string> headings{"Tier", "Score"};
    for (std::size_t tier = 0; tier < width; ++tier) {
        headings.push_back(short_name(results, tier));
    }
    std::vector<std::vector<HtmlCell>> rows;
    for (const Tier& tier : results.pooled_tiers) {
        rows.push_back({tier_cell(tier), {tier.score}});
        rows.back().resize(headings.size());
    }
    for (const TierComparison& pair : results.comparisons) {
        const std::string_view word = verdict(pair);
        rows[pair.tier][2 + pair.against % width] = {
            fmt::format("{} {:.2g} ({:.2g})", word == "equals" ? "=" : (word == "beats" ? "▲" : "▼"),
                        std::exp(pair.log_p), std::exp(pair.log_fdr)),
            pair.log_p};
    }
    return html_table(headings, rows);
}

}  // namespace

std::string combination_section(const PageContent& page) {
    ShortTable table("tiers.tsv",
                     {"Data set", "Tier", "Best combination", "Positives in tier", "Items in tier", "Ratio",
                      "As good", "Best single score", "Its ratio"},
                     page.groups.size());
    const std::size_t width = tiers_per_percentile(page.results);
    for (const Group& group : page.groups) {
        table.start_part();
        for (std::size_t first = 0; first < group.tiers->size(); first += width) {
            const auto [singles, functions] =
                best_tiers(page.results, std::span(*group.tiers).subspan(first, width));
            if (functions.empty() || singles.empty()) {
                continue;
            }
            const Tier& best = *functions.front();
            std::vector<std::string> as_good;
            for (const Tier* other : std::span(functions).subspan(1)) {
                as_good.push_back(other->score);
            }
            table.add({page.dataset_cell(group.tiers_name), tier_cell(best), text_cell(best.score),
                       part_cell(best.positives_in_tier, best.positives),
                       part_cell(best.items_in_tier, best.items), number_cell(best.ratio),
                       text_cell(as_good.empty() ? "" : some_names(as_good)),
                       text_cell(singles.front()->score), number_cell(singles.front()->ratio)});
        }
    }
    return html_paragraph(on_best_combinations) + table.html();
}

std::string tier_section(const PageContent& page) {
    const std::size_t width = tiers_per_percentile(page.results);
    ShortTable table("tiers.tsv",
                     {"Data set", "Tier", "Score", "Positives in tier", "Items in tier", "Ratio", "Fisher p",
                      "Chi-square p", "Least expected", "p against all"},
                     page.groups.size() * width);
    for (const Group& group : page.groups) {
        for (std::size_t scorer = 0; scorer < width; ++scorer) {
            table.start_part();
            for (std::size_t at = scorer; at < group.tiers->size(); at += width) {
                const Tier& tier = (*group.tiers)[at];
                table.add({page.dataset_cell(group.tiers_name), tier_cell(tier), text_cell(tier.score),
                           part_cell(tier.positives_in_tier, tier.positives),
                           part_cell(tier.items_in_tier, tier.items), number_cell(tier.ratio),
                           p_cell(tier.log_p), p_cell(tier.chi_square.log_p),
                           number_cell(tier.chi_square.least_expected), p_cell(tier.log_p_against_all)});
            }
        }
    }
    return html_paragraph(on_tiers) + page.figures_on(RankingFigure::Topic::tiers) + table.html();
}

std::string comparison_section(const PageContent& page) {
    const RankingOptions& options = page.results.options;
    std::string html = html_paragraph(fmt::format(
        "Each cell has the two-sided {} p-value between two tiers, on the counts of all data sets, and in "
        "brackets its Benjamini-Hochberg FDR. ▲ means that the row has the higher ratio, and ▼ the lower.",
        options.test == TierTest::fisher ? "Fisher" : "chi-square"));
    if (options.unscored == Unscored::drop) {
        html += html_paragraph("For each pair, both tiers are made afresh of the items that both have.");
    }
    for (const std::string& sentence : describe_comparisons(page.results)) {
        html += html_paragraph(sentence);
    }
    return html + comparison_matrix(page.results);
}

}  // namespace termcover
