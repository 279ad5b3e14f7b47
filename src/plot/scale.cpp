#include "plot/scale.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <limits>

namespace termcover {
namespace {

Tick tick_at(double value) {
    return {value, fmt::format("{}{:.10g}", value < 0 ? "−" : "", std::abs(value))};
}

std::vector<Tick> linear_ticks(double low, double high) {
    assert(low < high);
    const double rough = (high - low) / 5;
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    const double ratio = rough / decade;
    const double step = decade * (ratio > 7 ? 10 : ratio > 3 ? 5 : ratio > 1.4 ? 2 : 1);
    const double first = std::ceil(low / step - 1e-9);
    std::vector<Tick> ticks;
    for (int i = 0; i < 12 && (first + i) * step <= high + 1e-9 * step; ++i) {
        ticks.push_back(tick_at((first + i) * step));
    }
    return ticks;
}

std::vector<Tick> logarithmic_ticks(double low, double high) {
    assert(0 < low && low < high);
    const double decades = std::log10(high) - std::log10(low);
    const int stride = static_cast<int>(decades / 7) + 1;
    std::vector<Tick> ticks;
    for (int power = static_cast<int>(std::floor(std::log10(low))); power <= std::log10(high);
         power += stride) {
        for (const double factor : {1.0, 2.0, 5.0}) {
            const double value = factor * std::pow(10, power);
            if ((factor == 1 || decades <= 2.5) && value >= low * (1 - 1e-9) && value <= high * (1 + 1e-9)) {
                ticks.push_back(tick_at(value));
            }
        }
    }
    return ticks;
}

double channel(Colour colour, int shift) {
    return (colour >> shift) & 0xff;
}

}  // namespace

double Scale::share(double value) const {
    if (!(value > low) || value >= high) {
        return value > low ? 1 : 0;
    }
    return logarithmic ? (std::log(value) - std::log(low)) / (std::log(high) - std::log(low))
                       : (value - low) / (high - low);
}

std::vector<Tick> Scale::ticks() const {
    if (!(low < high)) {
        return {tick_at(low)};
    }
    std::vector<Tick> ticks =
        logarithmic && high > 5 * low ? logarithmic_ticks(low, high) : linear_ticks(low, high);
    if (mirrored) {
        for (Tick& tick : ticks) {
            tick.label = tick_at(std::abs(tick.value)).label;
        }
    }
    return ticks;
}

Scale fit_scale(std::span<const double> values, bool logarithmic) {
    double low = std::numeric_limits<double>::infinity();
    double high = -low;
    for (const double value : values) {
        if (const double place = logarithmic ? std::log(value) : value; std::isfinite(place)) {
            low = std::min(low, place);
            high = std::max(high, place);
        }
    }
    if (low > high) {
        low = high = 0;
    }
    const double size = std::max(std::abs(low), 1.0);
    const double room = high - low > 1e-8 * size ? 0.05 * (high - low) : 0.25 * size;
    return logarithmic ? Scale{std::exp(low - room), std::exp(high + room), true}
                       : Scale{low - room, high + room, false};
}

Colour ramp_colour(Ramp ramp, double share) {
    // The first is matplotlib's inferno, reversed. The next three follow ColorBrewer's red-blue.
    static constexpr std::array<std::array<Colour, 7>, 5> ramps{
        {{0xf6d746, 0xfca50a, 0xf37819, 0xdd513a, 0xbc3754, 0x85216b, 0x420a68},
         {0x2166ac, 0x67a9cf, 0xd1e5f0, 0xf7f7f7, 0xfddbc7, 0xef8a62, 0xb2182b},
         {0xfccbb0, 0xf4a582, 0xe68165, 0xd6604d, 0xc03539, 0xa11228, 0x73041f},
         {0xbfdcec, 0x92c5de, 0x69abd0, 0x4393c3, 0x2c75b4, 0x1a5899, 0x083568},
         {0xc4c4c4, 0xaaaaaa, 0x909090, 0x767676, 0x5a5a5a, 0x3e3e3e, 0x202020}}};
    assert(0 <= share && share <= 1);
    const auto& stops = ramps[static_cast<std::size_t>(ramp)];
    const double place = share * (stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    Colour colour = 0;
    for (const int shift : {16, 8, 0}) {
        const double mixed =
            std::lerp(channel(stops[stop], shift), channel(stops[stop + 1], shift), place - stop);
        colour |= static_cast<Colour>(std::lround(mixed)) << shift;
    }
    return colour;
}

Colour ColourScale::operator()(double value, std::size_t arm) const {
    assert(arms.empty() || arm < arms.size());
    // The eye tells no more than about 48 shades apart, and cells of one shade can share a path in the SVG.
    constexpr double steps = 48;
    return ramp_colour(arms.empty() ? ramp : arms[arm].ramp, std::round(scale.share(value) * steps) / steps);
}

void SizeScale::include(double count) {
    smallest = std::min(smallest, count);
    largest = std::max(largest, count);
}

double SizeScale::operator()(double count) const {
    constexpr double least_radius = 1.4;
    return std::lerp(least_radius, largest_radius, std::sqrt(count / largest));
}

std::vector<Tick> SizeScale::ticks() const {
    constexpr std::size_t most = 4;
    std::vector<Tick> round = Scale{std::max(std::min(smallest, largest / 6), 1.0), largest, true}.ticks();
    std::erase_if(round, [](const Tick& tick) { return tick.value != std::round(tick.value); });
    if (round.size() <= most) {
        return round;
    }
    std::vector<Tick> kept;
    kept.reserve(most);
    for (std::size_t i = 0; i < most; ++i) {
        kept.push_back(round[(i * (round.size() - 1) + 1) / (most - 1)]);
    }
    return kept;
}

Colour series_colour(std::size_t series) {
    static constexpr std::array<Colour, 7> cycle{0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7,
                                                 0xe69f00, 0x56b4e9, 0x000000};
    return cycle[series % cycle.size()];
}

Colour text_colour_on(Colour background) {
    const double luma =
        0.3 * channel(background, 16) + 0.59 * channel(background, 8) + 0.11 * channel(background, 0);
    return luma > 135 ? colours::ink : colours::white;
}

}  // namespace termcover
