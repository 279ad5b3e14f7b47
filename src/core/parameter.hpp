#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace termcover {

struct Range {
    double low = 0;
    double high = std::numeric_limits<double>::max();
    bool excludes_low = false;
};

constexpr Range between(double low, double high) {
    return {low, high, false};
}

constexpr Range above_zero_to(double high) {
    return {0, high, true};
}

/// A numeric option, described once for the library's checks, the config reader and the schema.
struct Parameter {
    std::string_view key;  ///< As in a config: "quality.alpha".
    std::variant<double*, std::size_t*, std::optional<double>*, std::optional<std::size_t>*> value;
    Range range;
    std::string_view help;
};

using Parameters = std::vector<Parameter>;

/// Throws an InputError for the first value outside its range.
void check_ranges(const Parameters& parameters);

}  // namespace termcover
