#include "page/cover_page.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "figures/figures.hpp"
#include "html/html.hpp"
#include "plot/text.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

// A browser stays quick up to about this size of heatmap.
constexpr std::size_t most_cells = 1'000'000;
constexpr std::size_t most_on_a_side = 2000;

std::string paragraphs(const std::vector<std::string>& lines) {
    std::string html;
    for (const std::string& line : lines) {
        html += html_paragraph(line);
    }
    return html;
}

std::string hint(std::string_view text) {
    return fmt::format("<p class=\"hint\">{}</p>\n", escape_markup(text));
}

/// An element that the script fills.
std::string slot(std::string_view id) {
    return fmt::format("<div id=\"{}\"></div>\n", id);
}

Section overview(const Findings& findings) {
    return {"overview", "Overview",
            paragraphs(describe_cover(findings)) +
                R"(<input id="query" type="search" aria-label="Find a term or a gene" autocomplete="off" )"
                R"(placeholder="Where did my term or gene go? Type a name or an id">)" +
                slot("matches") +
                "<noscript><p>The search and most tables need JavaScript.</p></noscript>\n"};
}

Section heatmap(const Findings& findings, const TermMatrix& matrix) {
    const std::string omitted = matrix.note;
    return {
        "heatmap", "Heatmap",
        (matrix.rows.empty() ? ""
                             : hint("Each selected term in each experiment, clustered on both axes. Point "
                                    "at a cell for its counts and genes; click a cell or a name for more.")) +
            (omitted.empty() ? "" : html_paragraph(omitted + " enrichment.tsv has every cell.")) +
            html_figure(heatmap_figure(findings, matrix))};
}

Section id_account(const Findings& findings) {
    std::vector<std::vector<HtmlCell>> rows;
    for (const ListAccount& list : findings.study.account.lists) {
        std::vector<HtmlCell>& row = rows.emplace_back(std::vector<HtmlCell>{{list.name}, {list.role}});
        for (const std::size_t count :
             {list.supplied, list.distinct, list.observed, list.annotated, list.used}) {
            row.push_back({grouped(count), count});
        }
        row.push_back(number_cell(100.0 * list.used / list.distinct));
    }
    return {
        "ids", "Ids and filters",
        paragraphs(describe_ids(findings.study)) + paragraphs(describe_filters(findings)) +
            html_table({"List", "Role", "Supplied", "Distinct", "Observed", "Annotated", "Used", "Used (%)"},
                       rows) +
            hint("ids.tsv has every dropped id with its line and reason, and terms.tsv the fate of every "
                 "term.")};
}

Section methods(const Findings& findings) {
    return {
        "methods", "Methods",
        fmt::format(
            "<p class=\"paste\">{}</p>\n<details><summary>All settings</summary><pre>{}</pre></details>\n",
            escape_markup(methods_paragraph(findings)), escape_markup(findings.config))};
}

}  // namespace

std::string cover_page(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const std::size_t terms = findings.explanation.selected.size();
    const std::size_t rows = std::clamp<std::size_t>(terms, 1, most_on_a_side);
    const TermMatrix matrix = arrange(analysis, findings.explanation.selected, {.merge_directions = false},
                                      {rows, std::min(most_on_a_side, most_cells / rows)});
    Page page{.title = fmt::format("A cover of {} for {}", counted(terms, "term"),
                                   counted(findings.study.experiments.size(), "experiment")),
              .subtitle = fmt::format(
                  "Chosen from {} by termcover {}",
                  counted(std::ranges::count(analysis.enrichment.significant, true), "significant term"),
                  findings.version),
              .sections = {overview(findings)},
              .data = cover_page_data(findings, matrix),
              .scripts = {"cover_data.js", "cover_elements.js", "cover_cards.js", "cover_tables.js",
                          "cover_search.js", "cover_heatmap.js", "cover_front.js"},
              .styles = {"cover.css"}};
    std::vector<Section>& sections = page.sections;
    if (terms > 0) {
        sections.push_back(heatmap(findings, matrix));
        sections.push_back(
            {"cover", "Cover",
             hint("The strongest term comes first. A loss is the rise in the score q_sum: where the "
                  "replacement loses little, the data hardly favour one name over the other.") +
                 slot("cover-table")});
        sections.push_back({"dots", "Dot plot", html_figure(dot_plot_figure(findings))});
    }
    sections.push_back(
        {"front", "Front",
         hint("Each point is a cover that no other beats in every objective. Covers to the right "
              "explain more, with terms that overlap more. Click a point to compare it.") +
             R"(<div class="beside">)" + html_figure(front_figure(findings)) + slot("choice") + "</div>"});
    if (!analysis.further_covers.empty()) {
        sections.push_back(
            {"further", "Further covers",
             hint("Each round is the best cover of the terms that the earlier ones did not use.") +
                 slot("further-table")});
    }
    sections.push_back({"experiments", "Experiments",
                        hint("Click an experiment for its terms. The tests of terms outside the cover are in "
                             "enrichment.tsv.") +
                            slot("experiment-table")});
    sections.push_back(id_account(findings));
    sections.push_back(methods(findings));
    return render_page(page);
}

}  // namespace termcover
