#include "hits/cut_table.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/distinct.hpp"

namespace termcover {
namespace {

/// From this many rows on, a whole table is sure to have a p-value near 1 and an effect near 0.
constexpr std::size_t many_rows = 100;

/// Unaffected genes spread their p-values up to 1. Their q-values can end well below it.
std::string cut_by_p(const TestedValues& p) {
    if (p.values.empty()) {
        return "";
    }
    const double highest = *std::max_element(p.values.begin(), p.values.end());
    const bool is_cut =
        p.kind == TestValue::p ? highest < (p.values.size() < many_rows ? 0.2 : 0.5) : highest <= 0.1;
    return is_cut ? fmt::format("its highest \"{}\" is {:.2g}", p.column, highest) : "";
}

/// Effects are densest around 0, so a gap there, beside many values just outside it, was cut out.
std::string cut_by_effect(const TestedValues& effects) {
    if (effects.values.empty() ||
        (effects.kind != TestValue::log_effect && effects.kind != TestValue::ratio)) {
        return "";
    }
    std::vector<double> sizes(effects.values.size());
    std::transform(effects.values.begin(), effects.values.end(), sizes.begin(),
                   [](double value) { return std::abs(value); });
    const double least = *std::min_element(sizes.begin(), sizes.end());
    // Some tools write a halving as the fold change -2, which leaves a gap from -1 to 1 by itself.
    const bool may_be_signed_ratio = effects.kind == TestValue::ratio && least >= 1 && least < 1.05;
    if (least >= (sizes.size() < many_rows ? 0.25 : 0.09) && !may_be_signed_ratio) {
        std::erase_if(sizes, [&](double size) { return size > 3 * least; });
        if (constexpr std::size_t enough = 8; distinct(std::move(sizes)).size() >= enough) {
            return fmt::format("it has no \"{}\" that shows little change", effects.column);
        }
    }
    const auto [low, high] = std::minmax_element(effects.values.begin(), effects.values.end());
    const bool one_way = effects.kind == TestValue::log_effect && (*low > 0 || *high < 0) &&
                         effects.values.size() >= many_rows;
    return one_way && 2 * distinct(effects.values).size() > many_rows
               ? fmt::format("every \"{}\" has the same sign", effects.column)
               : "";
}

}  // namespace

std::string sign_of_cut(const TestedValues& p, const TestedValues& effects) {
    const std::string sign = cut_by_p(p);
    return sign.empty() ? cut_by_effect(effects) : sign;
}

}  // namespace termcover
