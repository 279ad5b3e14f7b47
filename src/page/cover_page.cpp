#include "page/cover_page.hpp"

#include <fmt/core.h>
#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <cmath>

#include "explain/term_hits.hpp"
#include "figures/figures.hpp"
#include "html/html.hpp"
#include "page/definitions.hpp"
#include "page/page_data.hpp"
#include "plot/text.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

std::string each(const std::vector<std::string>& lines, std::string (*html_of)(std::string_view)) {
    std::string html;
    for (const std::string& line : lines) {
        html += html_of(line);
    }
    return html;
}

/// An element that a script fills.
std::string slot(std::string_view id) {
    return fmt::format("<div id=\"{}\"></div>\n", id);
}

/// A figure that stays out of sight until a script shows it.
std::string kept(std::string_view id, std::string_view svg) {
    return fmt::format("<template id=\"{}\">{}</template>\n", id, svg);
}

Section overview(const Findings& findings) {
    return {
        "overview", "Overview",
        fmt::format(R"(<div class="beside"><div>{}{})"
                    R"(<input id="query" type="search" aria-label="Find a term, genes or an experiment" )"
                    R"(autocomplete="off" placeholder="Find a term, an experiment, or several genes">)"
                    "<noscript><p>The search and most figures and tables need JavaScript.</p></noscript>"
                    "</div>{}</div>{}",
                    each(warnings_of(findings), html_warning), each(describe_cover(findings), html_paragraph),
                    overview_definitions(findings), slot("matches"))};
}

Section dot_plots(const Findings& findings, const Views& views) {
    std::string html =
        slot("size-picker") +
        html_hint(
            "A dot is a significant result. Point at one, or use the arrow keys, for its counts "
            "and genes. Click it or a name for more.") +
        slot("dot-plot");
    for (std::size_t position = 0; position < views.covers.size(); ++position) {
        if (const TermMatrix& matrix = views.covers[position].matrix; !matrix.rows.empty()) {
            html += kept(fmt::format("dot-plot-{}", position), dot_plot_figure(findings, matrix));
        }
    }
    return {"dots", "Dot plot", std::move(html)};
}

Section cover(const Findings& findings) {
    std::string html = slot("cover-table") + cover_definitions(findings);
    for (std::size_t position = 0; position < running_score_count(findings); ++position) {
        const TermIndex term = findings.explanation.selected[position].term;
        html += kept(fmt::format("running-score-{}", static_cast<std::size_t>(term)),
                     running_score_figure(findings, term));
    }
    return {"cover", "Cover", std::move(html)};
}

/// A matrix too large for the figure scrolls on screen. In print, the figure takes its place.
Section heatmap(const Findings& findings, const Views& views, const TermMatrix& matrix) {
    const std::string figure = html_figure(heatmap_figure(findings, matrix));
    if (!views.whole || views.whole->rows.empty()) {
        return {"heatmap", "Heatmap", figure};
    }
    return {
        "heatmap", "Heatmap",
        fmt::format(R"(<div class="screen-only">{}{}{}</div><div class="print-only">{}</div>)",
                    html_hint(views.whole->note.empty() ? "Every selected term in every experiment."
                                                        : views.whole->note),
                    slot("whole"), kept("whole-heatmap", heatmap_figure(findings, *views.whole)), figure)};
}

Section id_account(const Findings& findings) {
    std::vector<std::vector<HtmlCell>> rows;
    for (const ListAccount* list : lists_to_show(findings.study.account)) {
        std::vector<HtmlCell>& row = rows.emplace_back(std::vector<HtmlCell>{{list->name}, {list->role}});
        for (const std::size_t count :
             {list->supplied, list->distinct, list->observed, list->annotated, list->used}) {
            row.push_back({grouped(count), count});
        }
        row.push_back(list->distinct == 0
                          ? number_cell(NAN)
                          : HtmlCell{percent(list->used, list->distinct), 1.0 * list->used / list->distinct});
    }
    return {"ids", "Ids and filters",
            each(describe_ids(findings.study), html_paragraph) +
                each(describe_filters(findings), html_paragraph) +
                html_table(
                    {"List", "Role", "Supplied", "Distinct", "Observed", "Annotated", "Used", "Share used"},
                    rows) +
                id_definitions() +
                html_hint("ids.tsv has every dropped id with its line and reason, and terms.tsv the fate of "
                          "every term.")};
}

Section methods(const Findings& findings) {
    return {
        "methods", "Methods",
        fmt::format(
            "<p class=\"paste\">{}</p>\n<details><summary>All settings</summary><pre>{}</pre></details>\n",
            escape_markup(methods_paragraph(findings)), escape_markup(findings.config))};
}

std::vector<Section> sections_of(const Findings& findings, const Views& views) {
    std::vector<Section> sections{overview(findings)};
    if (!views.covers.empty()) {
        sections.push_back(dot_plots(findings, views));
        sections.push_back(cover(findings));
    }
    sections.push_back(
        {"experiments", "Experiments",
         html_hint(fmt::format("Click an experiment for its terms, and for what the cover leaves out.{}",
                               findings.study.from_scores ? ""
                                                          : " A hit is explained when a selected term "
                                                            "that is significant there holds it.")) +
             slot("experiment-table")});
    if (views.own && !views.covers[*views.own].matrix.rows.empty()) {
        const TermMatrix& matrix = views.covers[*views.own].matrix;
        if (matrix.columns.size() > 1 || views.whole) {
            sections.push_back(heatmap(findings, views, matrix));
        }
        if (has_hits(findings.study)) {
            sections.push_back({"genes", "Genes", html_figure(draw_figure(findings, "genes"))});
        }
    }
    sections.push_back({"front", "Front",
                        front_definitions(findings) + R"(<div class="beside">)" +
                            html_figure(front_figure(findings)) + slot("choice") + "</div>"});
    if (!findings.analysis.further_covers.empty()) {
        sections.push_back(
            {"further", "Further covers",
             html_hint("Each round is the best cover of the terms that the earlier ones did not use.") +
                 slot("further-table")});
    }
    sections.push_back(id_account(findings));
    sections.push_back(methods(findings));
    return sections;
}

}  // namespace

std::string cover_page(const Findings& findings) {
    const Views views(findings);
    Page page{
        .title = fmt::format("A cover of {} for {}", counted(findings.explanation.selected.size(), "term"),
                             counted(findings.study.experiments.size(), "experiment")),
        .subtitle = fmt::format(
            "Chosen from {} by termcover {}",
            counted(std::ranges::count(findings.analysis.enrichment.significant, true), "significant term"),
            findings.version),
        .scripts = {"cover_data.js", "cover_elements.js", "cover_cards.js", "cover_drawer.js",
                    "cover_cells.js", "cover_panes.js", "cover_tables.js", "cover_sizes.js",
                    "cover_search.js", "cover_front.js"},
        .styles = {"cover.css"}};
    if (!findings.options.job.empty()) {
        page.title = fmt::format("{}: {}", findings.options.job, page.title);
        page.parent = {"All jobs of this batch", "../../index.html"};
    }
    tbb::parallel_invoke([&] { page.data = page_data(findings, views); },
                         [&] { page.sections = sections_of(findings, views); });
    return render_page(page);
}

}  // namespace termcover
