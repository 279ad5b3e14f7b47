#pragma once

#include <string>
#include <string_view>

#include "termcover/figures/options.hpp"

namespace termcover {

/// The bytes of a file that shows `svg`, which must come from a Canvas. Text is set in the system's Arial, or
/// its nearest font. A PNG that would be too large for memory is an InputError.
std::string render_figure(std::string_view svg, FigureFormat format, double dpi);

/// ".svg", ".pdf" or ".png"
std::string_view extension_of(FigureFormat format);

}  // namespace termcover
