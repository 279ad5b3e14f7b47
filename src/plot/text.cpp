#include "plot/text.hpp"

#include <algorithm>
#include <array>
#include <boost/nowide/utf/utf.hpp>
#include <cstdint>

namespace termcover {
namespace {

constexpr char32_t replacement = 0xFFFD;

/// A character's width in Arial, in hundredths of the font size. Outside ASCII it is a generous guess.
int advance_of(char32_t character) {
    static constexpr std::array<std::uint8_t, 95> ascii{
        28, 28, 36, 56, 56, 89, 67, 20, 34,  34, 39, 59, 28, 34, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
        56, 56, 28, 28, 59, 59, 59, 56, 102, 67, 67, 73, 73, 67, 62, 78, 73, 28, 50, 67, 56, 84, 73, 78,
        67, 78, 73, 67, 62, 73, 67, 95, 67,  67, 62, 28, 28, 28, 47, 56, 34, 56, 56, 50, 56, 56, 28, 56,
        56, 23, 23, 50, 23, 84, 56, 56, 56,  56, 34, 50, 28, 56, 50, 73, 50, 50, 50, 34, 26, 34, 59};
    constexpr char32_t first_accent = 0x300;
    constexpr char32_t last_accent = 0x36f;
    constexpr char32_t first_wide_script = 0x1100;
    if (character >= ' ' && character <= '~') {
        return ascii[character - ' '];
    }
    if (character >= first_accent && character <= last_accent) {
        return 0;
    }
    return character < first_wide_script || character == U'−' || character == U'†' ? 68 : 100;
}

std::vector<std::string> fill_lines(std::string_view text, double width, double font_size) {
    std::vector<std::string> lines;
    do {
        std::string_view rest = text;
        std::size_t fitting = 0;
        std::size_t last_break = 0;
        for (double used = 0; !rest.empty();) {
            const char32_t character = take_character(rest);
            used += advance_of(character) * font_size / 100;
            if (used > width && fitting > 0 && character != ' ') {
                break;
            }
            fitting = text.size() - rest.size();
            if (character == ' ' || character == '_' || character == '-' || character == '/') {
                last_break = fitting;
            }
        }
        const std::size_t length = fitting < text.size() && last_break > 0 ? last_break : fitting;
        const std::string_view line = text.substr(0, length);
        lines.emplace_back(line.substr(0, line.find_last_not_of(' ') + 1));
        text.remove_prefix(length);
    } while (!text.empty());
    return lines;
}

}  // namespace

char32_t take_character(std::string_view& text) {
    namespace utf = boost::nowide::utf;
    const char* next = text.data();
    const utf::code_point code = utf::utf_traits<char>::decode(next, text.data() + text.size());
    const bool valid = code != utf::illegal && code != utf::incomplete;
    text.remove_prefix(valid ? next - text.data() : 1);
    return valid ? code : replacement;
}

std::string escape_markup(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    while (!text.empty()) {
        const char* start = text.data();
        const char32_t character = take_character(text);
        if (character == '&') {
            result += "&amp;";
        } else if (character == '<') {
            result += "&lt;";
        } else if (character == '>') {
            result += "&gt;";
        } else if (character == '"') {
            result += "&quot;";
        } else if ((character < ' ' && character != '\n' && character != '\t') ||
                   (character >= replacement && character <= 0xFFFF)) {
            result += "\uFFFD";
        } else {
            result.append(start, text.data());
        }
    }
    return result;
}

double text_width(std::string_view text, double font_size) {
    double width = 0;
    while (!text.empty()) {
        width += advance_of(take_character(text));
    }
    return width * font_size / 100;
}

double text_width(const std::vector<std::string>& lines, double font_size) {
    double width = 0;
    for (const std::string& line : lines) {
        width = std::max(width, text_width(line, font_size));
    }
    return width;
}

std::string shortened(std::string_view text, double width, double font_size) {
    return text_width(text, font_size) <= width
               ? std::string(text)
               : fill_lines(text, width - font_size, font_size).front() + "…";
}

std::vector<std::string> wrap_text(std::string_view text, double width, double font_size) {
    std::vector<std::string> lines = fill_lines(text, width, font_size);
    if (lines.size() == 2) {
        // Wrapping at a smaller width evens out the two lines, so that no lone word dangles on the second.
        const double balanced = std::min(0.65 * text_width(text, font_size), width);
        if (auto even = fill_lines(text, balanced, font_size); even.size() == 2) {
            return even;
        }
    }
    return lines;
}

}  // namespace termcover
