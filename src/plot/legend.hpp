#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plot/scale.hpp"

namespace termcover {

enum class Mark { square, slashed_square, dot, diamond, line, dashed_line };

void draw_mark(Canvas& canvas, Mark mark, Point centre, Colour colour, double radius);

struct LegendKey {
    std::string label;
    Mark mark = Mark::square;
    Colour colour = colours::grey;
    double radius = 5.5;
};

struct Legend {
    std::optional<ColourScale> bar;
    std::string keys_title;
    std::vector<LegendKey> keys;
};

/// The least width that a legend needs.
constexpr double legend_width = 340;

/// Draws the colour bar and then the keys, in rows of at most `width`. Returns the height taken.
double draw_legend(Canvas& canvas, const Legend& legend, Point corner, double width);

}  // namespace termcover
