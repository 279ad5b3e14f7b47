#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace termcover {

/// Removes the first character from `text`, and returns it. A byte that is not UTF-8 gives U+FFFD.
char32_t take_character(std::string_view& text);

/// `text` as the content or attribute value of an SVG or HTML element. What XML forbids becomes U+FFFD.
std::string escape_markup(std::string_view text);

/// The width of `text` in Arial or Helvetica, rounded up.
double text_width(std::string_view text, double font_size);

/// Lines no wider than `width`, broken between words where possible, and about equally long. Never empty.
std::vector<std::string> wrap_text(std::string_view text, double width, double font_size);

/// `text`, or as much of it as fits in `width` with an ellipsis.
std::string shortened(std::string_view text, double width, double font_size);

/// The width of the longest line.
double text_width(const std::vector<std::string>& lines, double font_size);

}  // namespace termcover
