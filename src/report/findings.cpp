#include "report/findings.hpp"

#include <cmath>
#include <limits>
#include <numbers>

#include "core/version.hpp"

namespace termcover {

Findings::Findings(const Analysis& source, std::size_t position)
    : analysis(source),
      study(source.study),
      shown(position),
      labelled(source.study.entity_labels != source.study.entities),
      explanation(explain(source, source.searched() ? &source.front.covers.at(position) : nullptr)),
      version(library_version()) {}

double probability(double log_value) {
    const double value = std::exp(log_value);
    return value < std::numeric_limits<double>::min() ? 0 : value;
}

double decimal_log(double log_value) {
    return log_value / std::numbers::ln10;
}

std::string joined(std::span<const EntityIndex> entities, const std::vector<std::string>& names,
                   char separator) {
    std::size_t length = 0;
    for (const EntityIndex entity : entities) {
        length += names[entity].size() + 1;
    }
    std::string text(length == 0 ? 0 : length - 1, separator);
    std::size_t next = 0;
    for (const EntityIndex entity : entities) {
        next += names[entity].copy(&text[next], std::string::npos) + 1;
    }
    return text;
}

}  // namespace termcover
