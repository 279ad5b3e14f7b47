#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "plot/canvas.hpp"

namespace termcover {

struct Tick {
    double value = 0;
    std::string label;
};

/// A range of values with `low` below `high`, both above 0 when it is logarithmic.
struct Scale {
    double low = 0;
    double high = 1;
    bool logarithmic = false;

    /// Where `value` lies, from 0 at `low` to 1 at `high`. Values outside the range stay at its ends.
    double share(double value) const;
    /// About five round values within the range.
    std::vector<Tick> ticks() const;
};

/// The scale that holds every one of `values` that it can show, with a little room at both ends.
Scale fit_scale(std::span<const double> values, bool logarithmic = false);

/// Both ramps are ordered by lightness, and stay apart from the greys under every colour blindness.
enum class Ramp { sequential, diverging };

struct ColourScale {
    std::string title;
    Scale scale;  ///< A diverging ramp is palest in its middle.
    Ramp ramp = Ramp::sequential;

    Colour operator()(double value) const;
};

/// The colour at `share`, from 0 to 1, along the ramp.
Colour ramp_colour(Ramp ramp, double share);

/// Okabe and Ito's colour-blind safe colours, in a cycle of seven.
Colour series_colour(std::size_t series);

/// Black or white, whichever reads better on `background`.
Colour text_colour_on(Colour background);

}  // namespace termcover
