#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

/// On a canvas, in tenths of the font size, rightwards and downwards. In a chart's data, in the units of its
/// axes.
struct Point {
    double x = 0;
    double y = 0;
};

/// 0xRRGGBB
using Colour = std::uint32_t;

namespace colours {
constexpr Colour ink = 0x1a1a1a;
constexpr Colour muted = 0x5c5c5c;
constexpr Colour grey = 0xd2d2d2;
constexpr Colour grid = 0xe8e8e8;
constexpr Colour white = 0xffffff;
}  // namespace colours

constexpr double label_size = 10;
constexpr double small_size = 8;
constexpr double line_height = 11;
constexpr double figure_margin = 8;

/// The height of lines of text that are `step` apart.
inline double block_height(const std::vector<std::string>& lines, double step = line_height) {
    return step * static_cast<double>(lines.size());
}

enum class Anchor { start, middle, end };

struct TextStyle {
    Anchor anchor = Anchor::start;
    double angle = 0;  ///< Degrees, anticlockwise.
    double size = label_size;
    Colour colour = colours::ink;
    bool bold = false;
    bool italic = false;
};

/// The words around a chart.
struct Caption {
    std::string title;
    std::string note;        ///< Small print below the chart.
    bool show_title = true;  ///< When false, only screen readers get the title.
};

/// The width of two columns in most journals, in millimetres.
constexpr double page_width = 180;

/// The size of a figure on paper.
struct Sheet {
    std::optional<double> width;  ///< Millimetres. Without it, the figure is as wide as it needs.
    double font_size = 7.5;       ///< Points. At 7.5, a unit of the canvas is one pixel of a page.

    /// A length in millimetres, in the units of the canvas.
    double units(double millimetres) const { return millimetres / 25.4 * 72 * label_size / font_size; }
};

/// An SVG drawing. It uses no ids, styles or scripts, so that any number of them can share a page.
class Canvas {
public:
    /// `at.y` is the middle of the letters, or of the block of lines.
    void text(Point at, std::string_view text, const TextStyle& style = {});
    void text(Point at, const std::vector<std::string>& lines, const TextStyle& style = {});
    void line(Point from, Point to, Colour colour, double width = 1, bool dashed = false);
    void rectangle(Point corner, double width, double height, Colour fill, Colour outline);
    void circle(Point centre, double radius, Colour fill, Colour outline);
    /// The left or the right half of a circle.
    void half_circle(Point centre, double radius, bool left, Colour fill, Colour outline);
    /// `path` is SVG path data, of the commands M, L, H, V, C and Z alone.
    void stroke(std::string_view path, Colour colour, double width = 1, bool dashed = false);
    void fill(std::string_view path, Colour colour);

    /// Groups what follows under a class, by which a page's script finds it. `data` becomes `data-layout`.
    void open_group(std::string_view name, std::string_view data = {});
    void close_group();

    /// The <svg> element, which is also a whole file. The caption adds to the height. A drawing that is
    /// wider than the sheet shrinks to fit it.
    std::string finish(double width, double height, const Caption& caption, const Sheet& sheet = {}) const;

private:
    std::string body_;
};

/// `value` to two decimals, which is finer than any printer.
double snapped(double value);

}  // namespace termcover
