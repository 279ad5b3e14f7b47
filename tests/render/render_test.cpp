#include "render/render.hpp"

#include <cairo.h>
#include <gmock/gmock.h>

#include <cstring>
#include <memory>

#include "plot/canvas.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

using ::testing::HasSubstr;

/// One inch square and 100 units wide, so that at 100 dpi a unit is a pixel.
std::string sample() {
    Canvas canvas;
    canvas.circle({20, 20}, 10, 0xff0000, 0xff0000);
    canvas.half_circle({60, 20}, 10, true, 0x0000ff, 0x0000ff);
    canvas.fill("m10 50h10v10h-10zm30 0h10v10h-10z", 0x00ff00);
    canvas.text({50, 85}, "MMM", {.anchor = Anchor::end});
    return canvas.finish(100, 100, {}, {.width = 25.4, .font_size = 7.2});
}

class Picture {
public:
    explicit Picture(std::string_view png)
        : surface_(cairo_image_surface_create_from_png_stream(read, &png), cairo_surface_destroy) {}

    int width() const { return cairo_image_surface_get_width(surface_.get()); }

    Colour at(std::ptrdiff_t x, std::ptrdiff_t y) const {
        Colour colour = 0;
        std::memcpy(&colour,
                    cairo_image_surface_get_data(surface_.get()) +
                        y * cairo_image_surface_get_stride(surface_.get()) + 4 * x,
                    4);
        return colour & 0xffffff;
    }

    bool has_ink(int left, int right, int y) const {
        while (left < right && at(left, y) == colours::white) {
            ++left;
        }
        return left < right;
    }

private:
    static cairo_status_t read(void* source, unsigned char* data, unsigned length) {
        auto& rest = *static_cast<std::string_view*>(source);
        std::memcpy(data, rest.data(), length);
        rest.remove_prefix(length);
        return CAIRO_STATUS_SUCCESS;
    }

    std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
};

TEST(Png, HasEachShapeInItsPlaceAndStatesItsResolution) {
    const std::string png = render_figure(sample(), FigureFormat::png, 100);
    const Picture picture(png);
    ASSERT_EQ(picture.width(), 100);
    EXPECT_EQ(picture.at(20, 20), 0xff0000);
    EXPECT_EQ(picture.at(54, 20), 0x0000ff);
    EXPECT_EQ(picture.at(66, 20), colours::white);
    EXPECT_EQ(picture.at(45, 55), 0x00ff00);
    EXPECT_EQ(picture.at(30, 55), colours::white);
    EXPECT_TRUE(picture.has_ink(25, 50, 85));
    EXPECT_FALSE(picture.has_ink(51, 100, 85));
    // 100 to the inch are 3,937 to the metre.
    EXPECT_THAT(png, HasSubstr(std::string("pHYs\0\0\x0f\x61\0\0\x0f\x61\1", 13)));
}

TEST(Png, ThatIsTooLargeIsRefused) {
    EXPECT_THROW(render_figure(Canvas().finish(10000, 10000, {}), FigureFormat::png, 1200), InputError);
}

TEST(Pdf, HasTheFiguresSizeAndFontAndNoDate) {
    const std::string pdf = render_figure(sample(), FigureFormat::pdf, 300);
    EXPECT_THAT(pdf, ::testing::StartsWith("%PDF-1.4"));
    EXPECT_THAT(pdf, HasSubstr("/MediaBox [ 0 0 72 72 ]"));
    EXPECT_THAT(pdf, HasSubstr("/FontFile"));
    EXPECT_THAT(pdf, ::testing::Not(HasSubstr("(D:")));
}

}  // namespace
}  // namespace termcover
