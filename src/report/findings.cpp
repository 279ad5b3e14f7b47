#include "report/findings.hpp"

#include <cmath>
#include <limits>
#include <numbers>

#include "core/version.hpp"

namespace termcover {

Findings::Findings(const Analysis& source)
    : analysis(source),
      study(source.study),
      labelled(source.study.entity_labels != source.study.entities),
      version(library_version()) {}

void Findings::show(std::size_t position, std::optional<std::size_t> length, const Monitor& monitor) {
    if (!analysis.searched()) {
        explanation = explain(analysis, nullptr, monitor);
        return;
    }
    const std::vector<Cover>& covers = analysis.front.covers;
    shown = position;
    size = analysis.front.sizes.empty() ? std::nullopt : length;
    if (size) {
        shown = std::ranges::find(covers, cover().terms, &Cover::terms) - covers.begin();
    }
    explanation = explain(analysis, &cover(), monitor);
    stability.terms = count_recurrences(analysis, explanation, stability.covers);
    stability.resamples = stability.covers.size();
}

const Cover& Findings::cover() const {
    if (!size) {
        return analysis.front.covers[shown];
    }
    const std::vector<Cover>& sizes = analysis.front.sizes;
    return *std::prev(std::partition_point(sizes.begin() + 1, sizes.end(),
                                           [&](const Cover& cover) { return cover.terms.size() <= *size; }));
}

bool Findings::is_proven() const {
    return shows_optimum() ? analysis.front.proven
                           : size && size == analysis.options.optimiser.size && analysis.front.size_proven;
}

double probability(double log_value) {
    const double value = std::exp(log_value);
    return value < std::numeric_limits<double>::min() ? 0 : value;
}

double decimal_log(double log_value) {
    return log_value / std::numbers::ln10;
}

}  // namespace termcover
