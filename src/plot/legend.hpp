#pragma once

#include <optional>
#include <string>
#include <vector>

#include "plot/scale.hpp"

namespace termcover {

enum class Mark { square, slashed_square, dot, ring, diamond, cross, line, dashed_line };

void draw_mark(Canvas& canvas, Mark mark, Point centre, Colour colour, double radius);

struct LegendKey {
    std::string label;  ///< A key with no label stays out of the legend.
    Mark mark = Mark::square;
    Colour colour = colours::grey;
    double radius = 4.5;
};

struct Legend {
    std::optional<ColourScale> bar;
    std::optional<SizeScale> sizes;
    std::vector<LegendKey> keys;
};

/// The width of the legend's widest part, which is all that it needs when its parts stand in a column.
double narrowest_width(const Legend& legend);

/// Draws the colour bars, the sizes and the keys, in rows of at most `width`. Returns the height taken.
double draw_legend(Canvas& canvas, const Legend& legend, Point corner, double width);

}  // namespace termcover
