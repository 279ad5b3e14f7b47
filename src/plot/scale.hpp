#pragma once

#include <cstddef>
#include <limits>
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
    bool mirrored = false;  ///< The sign only picks a side, so ticks print none.

    /// Where `value` lies, from 0 at `low` to 1 at `high`. Values outside the range stay at its ends.
    double share(double value) const;
    /// About five round values within the range.
    std::vector<Tick> ticks() const;
};

/// The scale that holds every one of `values` that it can show, with a little room at both ends.
Scale fit_scale(std::span<const double> values, bool logarithmic = false);

/// Every ramp is ordered by lightness. Red, blue and grey stay apart under every colour blindness.
enum class Ramp { sequential, diverging, red, blue, grey };

/// One of several ramps on the same scale, such as red for "Up" and blue for "Down".
struct Arm {
    std::string name;
    Ramp ramp = Ramp::sequential;
};

struct ColourScale {
    std::string title;
    Scale scale;  ///< A diverging ramp is palest in its middle.
    Ramp ramp = Ramp::sequential;
    std::vector<Arm> arms;       ///< If there are any, they take the place of `ramp`.
    bool probabilities = false;  ///< The values are -log10 of probabilities, which the legend prints.

    Colour operator()(double value, std::size_t arm = 0) const;
};

/// The radius of a dot for a count. It grows with the root of the count, from a size that still shows a
/// colour.
struct SizeScale {
    std::string title;
    double smallest = std::numeric_limits<double>::max();
    double largest = 1;
    double largest_radius = 8;

    /// Widens the range to hold `count`.
    void include(double count);
    double operator()(double count) const;
    /// Up to four round counts across the range.
    std::vector<Tick> ticks() const;
};

/// The colour at `share`, from 0 to 1, along the ramp.
Colour ramp_colour(Ramp ramp, double share);

/// Okabe and Ito's colour-blind safe colours, in a cycle of seven.
Colour series_colour(std::size_t series);

/// Black or white, whichever reads better on `background`.
Colour text_colour_on(Colour background);

}  // namespace termcover
