#include "figures/parameters.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "figures/columns.hpp"
#include "termcover/core/error.hpp"
#include "termcover/study/study.hpp"
#include "text/spelling.hpp"

namespace termcover {
namespace {

/// `what` says which kind of thing the names in `known` are.
void require_known(const std::string& name, const std::vector<std::string_view>& known,
                   const std::string& key, std::string_view what) {
    if (std::ranges::find(known, name) != known.end()) {
        return;
    }
    const auto nearest = std::ranges::min_element(
        known, {}, [&](std::string_view other) { return edit_distance(name, other); });
    const std::string hint = nearest == known.end() ? "" : fmt::format(R"(; did you mean "{}"?)", *nearest);
    throw InputError(fmt::format(R"({} has "{}", which is not {} of this study{})", key, name, what, hint))
        .advise(key);
}

}  // namespace

Parameters parameters_of(FigureOptions& options) {
    return {
        {"figure.width", &options.width, between(30, 1000), "Width of the figures in millimetres"},
        {"figure.font_size", &options.font_size, between(4, 36), "Size of their text in points"},
        {"figure.dpi", &options.dpi, between(50, 1200), "Resolution of PNG files"},
        {"figure.other_names", &options.other_names, between(0, 10), "Other names to print below each term"},
        {"figure.genes", &options.genes, between(1, 2000), "Most genes in the plot of terms and genes"},
    };
}

void validate(FigureOptions options, const Study& study) {
    check_ranges(parameters_of(options));
    std::vector<std::string_view> known;
    for (const Experiment& experiment : study.experiments) {
        known.push_back(experiment.name);
        if (!experiment.contrast.empty()) {
            known.push_back(experiment.contrast);
        }
    }
    for (const std::string& name : options.experiments) {
        require_known(name, known, "figure.experiments", "an experiment");
    }
    for (const std::string& name : options.hide) {
        require_known(name, known, "figure.hide", "an experiment");
    }
    if (!study.experiments.empty() && figure_columns(study, options).empty()) {
        throw InputError("figure.hide leaves no experiment to show").advise("figure.hide");
    }
    if (options.labels.empty()) {
        return;
    }
    for (const Term& term : study.collection->terms) {
        known.insert(known.end(), {term.id, term.name});
    }
    for (const auto& [name, label] : options.labels) {
        require_known(name, known, "figure.labels", "a term or an experiment");
    }
}

}  // namespace termcover
