#pragma once

#include <cairo.h>

#include <pugixml.hpp>

#include "plot/canvas.hpp"

// Both take an <svg> element that a Canvas wrote, and know no other part of SVG.

namespace termcover {

Point size_in_inches(pugi::xml_node svg);

void paint(cairo_t* cairo, pugi::xml_node svg, double units_per_inch);

}  // namespace termcover
