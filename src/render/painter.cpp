#include "render/painter.hpp"

#include <cairo-ft.h>

#include <array>
#include <cassert>
#include <cctype>
#include <charconv>
#include <memory>
#include <numbers>
#include <string>
#include <string_view>

#include "plot/canvas.hpp"
#include "plot/text.hpp"

namespace termcover {
namespace {

/// Removes the number at the start of `text` and a space after it, and returns the number.
double take_number(std::string_view& text) {
    double number = 0;
    text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
    text.remove_prefix(text.starts_with(' ') ? 1 : 0);
    return number;
}

/// Unlike `as_double`, it does not depend on the locale, which Python and R set.
double number_at(pugi::xml_node node, const char* name, double otherwise = 0) {
    std::string_view text = node.attribute(name).value();
    return text.empty() ? otherwise : take_number(text);
}

void trace_path(cairo_t* cairo, std::string_view data) {
    while (!data.empty()) {
        const char command = data.front();
        data.remove_prefix(1);
        Point now;
        cairo_get_current_point(cairo, &now.x, &now.y);
        const Point origin = std::islower(command) != 0 ? now : Point{};
        const auto take_point = [&] {
            return Point{origin.x + take_number(data), origin.y + take_number(data)};
        };
        switch (std::toupper(command)) {
            case 'M':
                now = take_point();
                cairo_move_to(cairo, now.x, now.y);
                break;
            case 'L':
                now = take_point();
                cairo_line_to(cairo, now.x, now.y);
                break;
            case 'H':
                cairo_line_to(cairo, origin.x + take_number(data), now.y);
                break;
            case 'V':
                cairo_line_to(cairo, now.x, origin.y + take_number(data));
                break;
            case 'C': {
                const std::array to{take_point(), take_point(), take_point()};
                cairo_curve_to(cairo, to[0].x, to[0].y, to[1].x, to[1].y, to[2].x, to[2].y);
                break;
            }
            default:
                assert(command == 'z');
                cairo_close_path(cairo);
        }
    }
}

/// Returns false where the value is "none" or missing.
bool use_colour(cairo_t* cairo, std::string_view value) {
    if (!value.starts_with('#')) {
        return false;
    }
    Colour colour = 0;
    std::from_chars(value.data() + 1, value.data() + value.size(), colour, 16);
    cairo_set_source_rgb(cairo, (colour >> 16) / 255.0, ((colour >> 8) & 0xff) / 255.0,
                         (colour & 0xff) / 255.0);
    return true;
}

void paint_shape(cairo_t* cairo, pugi::xml_node shape) {
    if (use_colour(cairo, shape.attribute("fill").value())) {
        cairo_fill_preserve(cairo);
    }
    if (use_colour(cairo, shape.attribute("stroke").value())) {
        std::string_view pattern = shape.attribute("stroke-dasharray").value();
        const int count = pattern.empty() ? 0 : 2;
        const std::array dashes{take_number(pattern), take_number(pattern)};
        cairo_set_dash(cairo, dashes.data(), count, 0);
        cairo_set_line_width(cairo, number_at(shape, "stroke-width", 1));
        cairo_stroke(cairo);
    }
    cairo_new_path(cairo);
}

/// Asking for the line's own characters makes fontconfig find a font that has them.
void use_font(cairo_t* cairo, pugi::xml_node text) {
    const std::unique_ptr<FcCharSet, decltype(&FcCharSetDestroy)> characters(FcCharSetCreate(),
                                                                             FcCharSetDestroy);
    for (std::string_view rest = text.text().get(); !rest.empty();) {
        FcCharSetAddChar(characters.get(), take_character(rest));
    }
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern(
        FcPatternBuild(nullptr, FC_FAMILY, FcTypeString, "Arial", FC_CHARSET, FcTypeCharSet, characters.get(),
                       FC_WEIGHT, FcTypeInteger,
                       text.attribute("font-weight").empty() ? FC_WEIGHT_REGULAR : FC_WEIGHT_BOLD, FC_SLANT,
                       FcTypeInteger, text.attribute("font-style").empty() ? FC_SLANT_ROMAN : FC_SLANT_ITALIC,
                       nullptr),
        FcPatternDestroy);
    cairo_font_face_t* face = cairo_ft_font_face_create_for_pattern(pattern.get());
    cairo_set_font_face(cairo, face);
    cairo_font_face_destroy(face);
}

void paint_text(cairo_t* cairo, pugi::xml_node node) {
    const char* text = node.text().get();
    const double size = number_at(node, "font-size", label_size);
    cairo_save(cairo);
    if (std::string_view turn = node.attribute("transform").value(); !turn.empty()) {
        turn.remove_prefix(std::string_view("rotate(").size());
        const double degrees = take_number(turn);
        const Point pivot{take_number(turn), take_number(turn)};
        cairo_translate(cairo, pivot.x, pivot.y);
        cairo_rotate(cairo, degrees * std::numbers::pi / 180);
        cairo_translate(cairo, -pivot.x, -pivot.y);
    }
    use_font(cairo, node);
    cairo_set_font_size(cairo, size);
    cairo_text_extents_t extents{};
    cairo_text_extents(cairo, text, &extents);
    // The layout counts on Arial's widths, so a wider font is narrowed to fit. Bold has a tenth more room.
    const double room = text_width(text, size) * (node.attribute("font-weight").empty() ? 1.02 : 1.1);
    const double narrowing = extents.x_advance > room && room > 0 ? room / extents.x_advance : 1;
    const std::string_view anchor = node.attribute("text-anchor").value();
    cairo_translate(cairo, number_at(node, "x"), number_at(node, "y"));
    cairo_scale(cairo, narrowing, 1);
    cairo_move_to(cairo, -extents.x_advance * (anchor == "end" ? 1 : anchor == "middle" ? 0.5 : 0), 0);
    use_colour(cairo, node.attribute("fill").as_string(node.root().first_child().attribute("fill").value()));
    cairo_show_text(cairo, text);
    cairo_new_path(cairo);
    cairo_restore(cairo);
}

void paint_children(cairo_t* cairo, pugi::xml_node parent) {
    for (const pugi::xml_node node : parent) {
        const std::string_view kind = node.name();
        const auto at = [&](const char* name) { return number_at(node, name); };
        if (kind == "g") {
            paint_children(cairo, node);
        } else if (kind == "text") {
            paint_text(cairo, node);
        } else {
            if (kind == "rect") {
                cairo_rectangle(cairo, at("x"), at("y"), at("width"), at("height"));
            } else if (kind == "circle") {
                cairo_arc(cairo, at("cx"), at("cy"), at("r"), 0, 2 * std::numbers::pi);
            } else {
                assert(kind == "path");
                trace_path(cairo, node.attribute("d").value());
            }
            paint_shape(cairo, node);
        }
    }
}

}  // namespace

Point size_in_inches(pugi::xml_node svg) {
    constexpr double millimetres = 25.4;
    return {number_at(svg, "width") / millimetres, number_at(svg, "height") / millimetres};
}

void paint(cairo_t* cairo, pugi::xml_node svg, double units_per_inch) {
    std::string_view box = svg.attribute("viewBox").value();
    const Point corner{take_number(box), take_number(box)};
    const double scale = size_in_inches(svg).x * units_per_inch / take_number(box);
    cairo_scale(cairo, scale, scale);
    cairo_translate(cairo, -corner.x, -corner.y);
    cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
    // Hinting would move letters away from where the layout put them.
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
    paint_children(cairo, svg);
}

}  // namespace termcover
