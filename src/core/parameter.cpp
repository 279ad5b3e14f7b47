#include "core/parameter.hpp"

#include <fmt/core.h>

#include "termcover/core/error.hpp"

namespace termcover {

void check_ranges(const Parameters& parameters) {
    for (const Parameter& parameter : parameters) {
        const auto value =
            std::visit([](const auto* held) { return std::optional<double>(*held); }, parameter.value);
        const auto [low, high, excludes_low] = parameter.range;
        if (!value || ((excludes_low ? *value > low : *value >= low) && *value <= high)) {
            continue;
        }
        const std::string ceiling = high < Range{}.high ? fmt::format(" and at most {}", high) : "";
        throw InputError(fmt::format("{} must be {} {}{}, but it is {}", parameter.key,
                                     excludes_low ? "above" : "at least", low, ceiling, *value))
            .advise(std::string(parameter.key));
    }
}

}  // namespace termcover
