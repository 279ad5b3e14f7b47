#include "render/render.hpp"

#include <cairo-pdf.h>
#include <fmt/core.h>
#include <zlib.h>

#include <array>
#include <cmath>
#include <memory>
#include <stdexcept>

#include "render/painter.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

cairo_status_t append(void* bytes, const unsigned char* data, unsigned length) {
    static_cast<std::string*>(bytes)->append(data, data + length);
    return CAIRO_STATUS_SUCCESS;
}

void check(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS) {
        throw std::runtime_error(fmt::format("cannot draw a figure: {}", cairo_status_to_string(status)));
    }
}

void paint_on(const Surface& surface, pugi::xml_node svg, double units_per_inch) {
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> cairo(cairo_create(surface.get()),
                                                                   cairo_destroy);
    cairo_set_source_rgb(cairo.get(), 1, 1, 1);
    cairo_paint(cairo.get());
    paint(cairo.get(), svg, units_per_inch);
    check(cairo_status(cairo.get()));
}

std::string pdf_of(pugi::xml_node svg) {
    constexpr double points_per_inch = 72;
    const Point size = size_in_inches(svg);
    std::string bytes;
    const Surface surface(cairo_pdf_surface_create_for_stream(append, &bytes, size.x * points_per_inch,
                                                              size.y * points_per_inch),
                          cairo_surface_destroy);
    cairo_pdf_surface_restrict_to_version(surface.get(), CAIRO_PDF_VERSION_1_4);  // As journals ask.
    // With no date in it, the same figure gives the same bytes.
    cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
    paint_on(surface, svg, points_per_inch);
    cairo_surface_finish(surface.get());
    check(cairo_surface_status(surface.get()));
    return bytes;
}

/// Adds the chunk that states the resolution, which Cairo leaves out. Without it a word processor would
/// place the picture at three times its size.
void state_resolution(std::string& png, double dpi) {
    const auto big_endian = [](unsigned long number) {
        return std::string{static_cast<char>(number >> 24), static_cast<char>(number >> 16),
                           static_cast<char>(number >> 8), static_cast<char>(number)};
    };
    const std::string per_metre = big_endian(std::lround(dpi / 0.0254));
    const std::string chunk = "pHYs" + per_metre + per_metre + '\1';
    constexpr std::size_t after_header = 33;
    png.insert(after_header,
               big_endian(chunk.size() - 4) + chunk +
                   big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size())));
}

std::string png_of(pugi::xml_node svg, double dpi) {
    constexpr double longest_side = 32767;  // Cairo's limit.
    constexpr double most_pixels = 250e6;
    const double width = std::round(size_in_inches(svg).x * dpi);
    const double height = std::round(size_in_inches(svg).y * dpi);
    if (std::max(width, height) > longest_side || width * height > most_pixels) {
        throw InputError(fmt::format("a figure would be {} by {} pixels, which is too large for PNG; lower "
                                     "figure.dpi, or write PDF",
                                     width, height))
            .advise("figure.dpi");
    }
    const Surface surface(
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, static_cast<int>(width), static_cast<int>(height)),
        cairo_surface_destroy);
    paint_on(surface, svg, dpi);
    std::string bytes;
    check(cairo_surface_write_to_png_stream(surface.get(), append, &bytes));
    state_resolution(bytes, dpi);
    return bytes;
}

}  // namespace

std::string render_figure(std::string_view svg, FigureFormat format, double dpi) {
    if (format == FigureFormat::svg) {
        return std::string(svg);
    }
    pugi::xml_document document;
    if (!document.load_buffer(svg.data(), svg.size())) {
        throw std::invalid_argument("a figure is not SVG");
    }
    return format == FigureFormat::pdf ? pdf_of(document.first_child()) : png_of(document.first_child(), dpi);
}

std::string_view extension_of(FigureFormat format) {
    return std::array{".svg", ".pdf", ".png"}[static_cast<std::size_t>(format)];
}

}  // namespace termcover
