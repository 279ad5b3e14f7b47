#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

// Arguments named `html` or `svg` go in as they are. Every other text is escaped.

struct Section {
    std::string id;
    std::string title;
    std::string html;
};

struct Link {
    std::string text;
    std::string address;  ///< Relative, and already percent-encoded.
};

/// One file that works offline. The browser is told to refuse any request that it might make.
struct Page {
    std::string title;
    std::string subtitle;
    std::vector<Section> sections;  ///< Each gets a heading, and a link in the top bar.
    std::string data;               ///< JSON with no raw "<", for the element with the id "data"; or empty.
    std::vector<std::string_view> scripts;  ///< Names of assets, run after page.js.
    std::vector<std::string_view> styles;   ///< The same, after page.css.
    std::optional<Link> parent;             ///< The page that this one is a part of.
};

std::string render_page(const Page& page);

struct HtmlCell {
    std::string text;
    std::optional<double> number;  ///< What it sorts by. A cell that has one is aligned to the right.
    std::string link;              ///< A relative address, already percent-encoded.
};

/// `value` to four significant digits, whole from 1,000 on, or a dash when it is NaN.
HtmlCell number_cell(double value);

/// A table that sorts by the column whose heading is clicked.
std::string html_table(const std::vector<std::string>& headings,
                       const std::vector<std::vector<HtmlCell>>& rows);

std::string html_paragraph(std::string_view text);
/// A paragraph in grey, on how to read what stands near it.
std::string html_hint(std::string_view text);
/// A paragraph that stands out, on what may make the result misleading.
std::string html_warning(std::string_view text);

struct Definition {
    std::string word;
    std::string meaning;
    bool applies = true;  ///< If not, it is left out.
};

std::string html_definitions(const std::vector<Definition>& definitions);

/// A chart, with an optional text below it. Figures that follow each other stand side by side if they fit.
std::string html_figure(std::string_view svg, std::string_view text = {});

}  // namespace termcover
