#include "html/html.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>

#include "plot/text.hpp"

namespace termcover {
namespace {

/// The content of a file in an assets folder, such as "page.css". The build writes assets.inc.
std::string_view asset(std::string_view name) {
    static const std::map<std::string_view, std::string_view> assets{
#include "assets.inc"
    };
    return assets.at(name);
}

std::string render_cell(const HtmlCell& cell) {
    std::string content = escape_markup(cell.text);
    if (!cell.link.empty()) {
        content = fmt::format(R"(<a href="./{}">{}</a>)", escape_markup(cell.link), content);
    }
    return cell.number
               ? fmt::format(R"(<td class="number" data-value="{:.9g}">{}</td>)", *cell.number, content)
               : fmt::format("<td>{}</td>", content);
}

std::string assets_after(std::string_view first, const std::vector<std::string_view>& names) {
    std::string text(asset(first));
    for (const std::string_view name : names) {
        text += asset(name);
    }
    return text;
}

}  // namespace

std::string render_page(const Page& page) {
    assert(page.data.find('<') == std::string::npos);
    std::string links;
    std::string sections;
    if (page.parent) {
        links = fmt::format(R"(<a href="{}">← {}</a>)", escape_markup(page.parent->address),
                            escape_markup(page.parent->text));
    }
    for (const Section& section : page.sections) {
        const std::string id = escape_markup(section.id);
        const std::string title = escape_markup(section.title);
        links += fmt::format(R"(<a href="#{}">{}</a>)", id, title);
        sections += fmt::format("<section id=\"{}\">\n<h2>{}</h2>\n", id, title);
        sections.append(section.html).append("</section>\n");
    }
    return fmt::format(fmt::runtime(asset("page.html")), fmt::arg("title", escape_markup(page.title)),
                       fmt::arg("subtitle", escape_markup(page.subtitle)),
                       fmt::arg("style", assets_after("page.css", page.styles)), fmt::arg("links", links),
                       fmt::arg("sections", sections), fmt::arg("data", page.data),
                       fmt::arg("script", assets_after("page.js", page.scripts)));
}

HtmlCell number_cell(double value) {
    const bool whole = std::abs(value) >= 1000 && std::abs(value) < 1e15;
    return {std::isnan(value) ? "–"
            : whole           ? fmt::format("{:.0f}", value)
                              : fmt::format("{:.4g}", value),
            value};
}

std::string html_table(const std::vector<std::string>& headings,
                       const std::vector<std::vector<HtmlCell>>& rows) {
    std::string html = R"(<div class="table"><table><thead><tr>)";
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const bool numeric = std::ranges::any_of(rows, [&](const std::vector<HtmlCell>& row) {
            return column < row.size() && row[column].number;
        });
        html += fmt::format("<th{}><button>{}</button></th>", numeric ? R"( class="number")" : "",
                            escape_markup(headings[column]));
    }
    html += "</tr></thead><tbody>\n";
    for (const std::vector<HtmlCell>& row : rows) {
        html += "<tr>";
        for (const HtmlCell& cell : row) {
            html += render_cell(cell);
        }
        html += "</tr>\n";
    }
    return html + "</tbody></table></div>\n";
}

std::string html_paragraph(std::string_view text) {
    return fmt::format("<p>{}</p>\n", escape_markup(text));
}

std::string html_hint(std::string_view text) {
    return fmt::format("<p class=\"hint\">{}</p>\n", escape_markup(text));
}

std::string html_warning(std::string_view text) {
    return fmt::format("<p class=\"warning\">{}</p>\n", escape_markup(text));
}

std::string html_definitions(const std::vector<Definition>& definitions) {
    std::string html = "<dl>";
    for (const auto& [word, meaning, applies] : definitions) {
        if (applies) {
            html += fmt::format("<div><dt>{}:</dt> <dd>{}</dd></div>\n", escape_markup(word),
                                escape_markup(meaning));
        }
    }
    return html + "</dl>\n";
}

std::string html_figure(std::string_view svg, std::string_view text) {
    return fmt::format("<figure>{}<figcaption>{}</figcaption></figure>\n", svg, escape_markup(text));
}

}  // namespace termcover
