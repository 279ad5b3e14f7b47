#pragma once

#include <cairo.h>

#include <pugixml.hpp>

#include "plot/canvas.hpp"

// These take an <svg> element that a Canvas wrote. They know only the parts of SVG that a Canvas uses.

namespace termcover {

Point size_in_inches(pugi::xml_node svg);

void paint(cairo_t* cairo, pugi::xml_node svg, double units_per_inch);

}  // namespace termcover
