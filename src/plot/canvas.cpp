#include "plot/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <iterator>

#include "plot/text.hpp"

namespace termcover {

double snapped(double value) {
    return std::round(value * 100) / 100 + 0.0;  // Adding zero turns -0 into 0.
}

void Canvas::text(Point at, std::string_view text, const TextStyle& style) {
    if (!text.empty()) {
        this->text(at, std::vector{std::string(text)}, style);
    }
}

void Canvas::text(Point at, const std::vector<std::string>& lines, const TextStyle& style) {
    static constexpr std::array anchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
    std::string attributes = anchors[static_cast<std::size_t>(style.anchor)];
    if (style.angle != 0) {
        attributes +=
            fmt::format(R"x( transform="rotate({} {} {})")x", -style.angle, snapped(at.x), snapped(at.y));
    }
    if (style.size != label_size) {
        attributes += fmt::format(R"( font-size="{}")", style.size);
    }
    if (style.colour != colours::ink) {
        attributes += fmt::format(R"( fill="#{:06x}")", style.colour);
    }
    if (style.bold) {
        attributes += R"( font-weight="bold")";
    }
    if (style.italic) {
        attributes += R"( font-style="italic")";
    }
    // Baselines are worked out here, since vector editors ignore dominant-baseline.
    const double step = line_height * style.size / label_size;
    double baseline = at.y + 0.35 * style.size - step * (static_cast<double>(lines.size()) - 1) / 2;
    for (const std::string& line : lines) {
        fmt::format_to(std::back_inserter(body_), "<text x=\"{}\" y=\"{}\"{}>{}</text>\n", snapped(at.x),
                       snapped(baseline), attributes, escape_markup(line));
        baseline += step;
    }
}

void Canvas::line(Point from, Point to, Colour colour, double width, bool dashed) {
    stroke(fmt::format("M{} {}L{} {}", snapped(from.x), snapped(from.y), snapped(to.x), snapped(to.y)),
           colour, width, dashed);
}

void Canvas::rectangle(Point corner, double width, double height, Colour fill, Colour outline) {
    fmt::format_to(
        std::back_inserter(body_),
        R"(<rect x="{}" y="{}" width="{}" height="{}" fill="#{:06x}" stroke="#{:06x}" stroke-width=".6"/>)"
        "\n",
        snapped(corner.x), snapped(corner.y), snapped(width), snapped(height), fill, outline);
}

void Canvas::circle(Point centre, double radius, Colour fill, Colour outline) {
    fmt::format_to(std::back_inserter(body_),
                   R"(<circle cx="{}" cy="{}" r="{}" fill="#{:06x}" stroke="#{:06x}" stroke-width=".5"/>)"
                   "\n",
                   snapped(centre.x), snapped(centre.y), snapped(radius), fill, outline);
}

void Canvas::half_circle(Point centre, double radius, bool left, Colour fill, Colour outline) {
    // With handles of this length, a Bézier curve is a quarter of a circle to within 0.03%.
    constexpr double handle = 0.5523;
    const double across = left ? -radius : radius;
    fmt::format_to(std::back_inserter(body_),
                   R"(<path d="M{0} {1}c{2} 0 {3} {4} {3} {5}c0 {6} {7} {5} {8} {5}z" )"
                   R"(fill="#{9:06x}" stroke="#{10:06x}" stroke-width=".5"/>)"
                   "\n",
                   snapped(centre.x), snapped(centre.y - radius), snapped(handle * across), snapped(across),
                   snapped((1 - handle) * radius), snapped(radius), snapped(handle * radius),
                   snapped((handle - 1) * across), snapped(-across), fill, outline);
}

void Canvas::stroke(std::string_view path, Colour colour, double width, bool dashed) {
    if (!path.empty()) {
        fmt::format_to(std::back_inserter(body_),
                       "<path fill=\"none\" stroke=\"#{:06x}\" stroke-width=\"{}\"{} d=\"{}\"/>\n", colour,
                       width, dashed ? R"( stroke-dasharray="4 3")" : "", path);
    }
}

void Canvas::fill(std::string_view path, Colour colour) {
    fmt::format_to(std::back_inserter(body_), "<path fill=\"#{:06x}\" d=\"{}\"/>\n", colour, path);
}

void Canvas::open_group(std::string_view name, std::string_view data) {
    body_ += data.empty() ? fmt::format("<g class=\"{}\">\n", name)
                          : fmt::format("<g class=\"{}\" data-layout=\"{}\">\n", name, escape_markup(data));
}

void Canvas::close_group() {
    body_ += "</g>\n";
}

std::string Canvas::finish(double width, double height, const Caption& caption, const Sheet& sheet) const {
    width = std::max(width, sheet.units(sheet.width.value_or(0)));
    assert(width > 0 && std::isfinite(height));
    const double measure = width - 2 * figure_margin;
    Canvas words;
    double top = 0;
    if (caption.show_title && !caption.title.empty()) {
        constexpr double title_size = 11;
        const auto lines = wrap_text(caption.title, 0.9 * measure, title_size);  // Bold is wider.
        top = figure_margin + block_height(lines, 13);
        words.text({figure_margin, (figure_margin - top) / 2}, lines, {.size = title_size, .bold = true});
    }
    if (!caption.note.empty()) {
        const auto lines = wrap_text(caption.note, measure, small_size);
        const double note_height = block_height(lines, 9);
        words.text({figure_margin, height + note_height / 2 - 2}, lines,
                   {.size = small_size, .colour = colours::muted});
        height += note_height + figure_margin / 2;
    }
    height += top;
    const double millimetres = sheet.width.value_or(width / sheet.units(1));
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{8}mm" height="{9}mm" viewBox="0 {2} {0} {1}" )"
        R"(role="img" aria-label="{3}" font-family="Arial, Helvetica, 'Liberation Sans', sans-serif" )"
        "font-size=\"{4}\" fill=\"#{5:06x}\" stroke-linejoin=\"round\">\n"
        "<rect y=\"{2}\" width=\"{0}\" height=\"{1}\" fill=\"#ffffff\"/>\n{6}{7}</svg>\n",
        snapped(width), snapped(height), snapped(-top), escape_markup(caption.title), label_size,
        colours::ink, body_, words.body_, snapped(millimetres), snapped(millimetres * height / width));
}

}  // namespace termcover
