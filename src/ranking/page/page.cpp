#include "ranking/page/page.hpp"

#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include <algorithm>

#include "ranking/report/answer.hpp"
#include "ranking/report/wording.hpp"
#include "termcover/ranking/ranking_result.hpp"
#include "text/strings.hpp"

namespace termcover {
namespace {

PageContent content_of(const RankingResults& results) {
    constexpr std::size_t most_rows = 5000;
    PageContent content{results, groups_of(results), results.datasets,
                        draw_ranking_figures(results, std::nullopt)};
    std::rotate(content.groups.begin(), content.groups.end() - 1, content.groups.end());
    if (results.datasets.size() > 1 && results.datasets.size() * results.scorers.size() > most_rows) {
        content.groups.resize(1);
        content.datasets = {};
    }
    return content;
}

std::string subtitle_of(const RankingOrigin& origin) {
    std::vector<std::string> files;
    for (const InputFile& file : origin.files) {
        files.push_back(file.path.substr(file.path.rfind('/') + 1));
    }
    return files.empty() ? "" : "Of " + quoted_list(files);
}

std::string answer_section(const RankingResult& result) {
    std::string html;
    for (const std::string& sentence : describe_answer(result.results())) {
        html += html_paragraph(sentence);
    }
    for (const std::string& warning : result.warnings()) {
        html += html_warning(warning);
    }
    return html;
}

std::string counts_paragraph(const PageContent& page) {
    std::vector<std::string> sentences = describe_items(page.results);
    if (page.datasets.empty()) {
        sentences.emplace_back(
            "The data sets are too many for this page, so its tables show their mean or pool. The TSV files "
            "have each one.");
    }
    return html_paragraph(absl::StrJoin(sentences, " "));
}

std::string curve_section(const PageContent& page) {
    const bool all_drawn = page.results.datasets.size() <= most_drawn_datasets;
    return html_paragraph(ties_are_steps) + page.figures_on(RankingFigure::Topic::curves) +
           html_paragraph(all_drawn
                              ? "curves.tsv has the points."
                              : fmt::format("The first {} data sets are drawn; curves.tsv has them all.",
                                            most_drawn_datasets));
}

}  // namespace

HtmlCell PageContent::dataset_cell(std::string_view name) const {
    return {std::string(results.datasets.size() > 1 ? name : "")};
}

std::string PageContent::figures_on(RankingFigure::Topic topic) const {
    std::string html;
    for (const RankingFigure& figure : figures) {
        html += figure.topic == topic ? html_figure(figure.svg) : "";
    }
    return html;
}

std::string RankingResult::page() const {
    const RankingResults& results = *results_;
    const PageContent content = content_of(results);
    std::vector<Section> sections{
        {"answer", "The answer", answer_section(*this)},
        {"overview", "Overview", counts_paragraph(content) + overview_section(content)},
        {"curves", "Curves", curve_section(content)}};
    if (results.options.bootstrap > 0 && !results.mean_differences.empty()) {
        sections.push_back({"differences", "Paired differences", difference_section(content)});
    }
    if (results.has_functions() && !results.pooled_tiers.empty()) {
        sections.push_back({"combinations", "Best combinations", combination_section(content)});
    }
    if (!results.pooled_tiers.empty()) {
        sections.push_back({"tiers", "Tiers", tier_section(content)});
    }
    if (!results.comparisons.empty()) {
        sections.push_back({"comparisons", "Comparisons", comparison_section(content)});
    }
    sections.push_back({"metrics", "All metrics", metric_section(content)});
    sections.push_back({"positives", "Positives", positive_section(content)});
    return render_page({"Ranking evaluation", subtitle_of(origin_), std::move(sections)});
}

}  // namespace termcover
