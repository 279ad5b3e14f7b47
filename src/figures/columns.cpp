#include "figures/columns.hpp"

#include <algorithm>
#include <map>

namespace termcover {
namespace {

/// The first position in `names` that means this experiment, or the end.
std::size_t position_in(const std::vector<std::string>& names, const Experiment& experiment) {
    const auto means_it = [&](const std::string& name) {
        return name == experiment.name || (!name.empty() && name == experiment.contrast);
    };
    return std::ranges::find_if(names, means_it) - names.begin();
}

std::vector<ExperimentIndex> shown_experiments(const Study& study, const FigureOptions& options) {
    const auto position = [&](ExperimentIndex j) {
        return position_in(options.experiments, study.experiments[j]);
    };
    std::vector<ExperimentIndex> shown;
    for (ExperimentIndex j{0}; j < study.experiments.size(); ++j) {
        if ((options.experiments.empty() || position(j) < options.experiments.size()) &&
            position_in(options.hide, study.experiments[j]) == options.hide.size()) {
            shown.push_back(j);
        }
    }
    std::ranges::stable_sort(shown, {}, position);
    return shown;
}

}  // namespace

std::string label_of(const std::string& name, const FigureOptions& options) {
    const auto label = options.labels.find(name);
    return label != options.labels.end() ? label->second : name;
}

std::string label_of(const Term& term, const FigureOptions& options) {
    return label_of(options.labels.contains(term.id) ? term.id : term.name, options);
}

std::string experiment_label(const Experiment& experiment, const FigureOptions& options) {
    if (experiment.trend != Trend::none && !options.labels.contains(experiment.name) &&
        options.labels.contains(experiment.contrast)) {
        return label_of(experiment.contrast, options) + (experiment.trend == Trend::up ? " up" : " down");
    }
    return label_of(experiment.name, options);
}

std::vector<FigureColumn> figure_columns(const Study& study, const FigureOptions& options) {
    std::vector<FigureColumn> columns;
    // By contrast: the column that waits for its other direction.
    std::map<std::string_view, std::size_t> unpaired;
    for (const ExperimentIndex j : shown_experiments(study, options)) {
        const Experiment& experiment = study.experiments[j];
        if (options.merge_directions && experiment.trend != Trend::none) {
            const auto [partner, is_first] = unpaired.try_emplace(experiment.contrast, columns.size());
            if (!is_first) {
                FigureColumn& column = columns[partner->second];
                unpaired.erase(partner);
                column.label =
                    experiment.contrast.empty() ? "up and down" : label_of(experiment.contrast, options);
                column.experiments.insert(
                    experiment.trend == Trend::up ? column.experiments.begin() : column.experiments.end(), j);
                continue;
            }
        }
        columns.push_back({experiment_label(experiment, options), {j}});
    }
    return columns;
}

}  // namespace termcover
