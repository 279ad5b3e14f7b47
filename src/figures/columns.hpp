#pragma once

#include <string>
#include <vector>

#include "termcover/figures/options.hpp"
#include "termcover/study/study.hpp"

namespace termcover {

/// One experiment, or the two directions of one contrast with up first.
struct FigureColumn {
    std::string label;
    std::vector<ExperimentIndex> experiments;
};

/// The columns that the options select, in their order.
std::vector<FigureColumn> figure_columns(const Study& study, const FigureOptions& options);

/// What a figure calls a contrast or a term.
std::string label_of(const std::string& name, const FigureOptions& options);
std::string label_of(const Term& term, const FigureOptions& options);

/// What a figure calls an experiment on its own.
std::string experiment_label(const Experiment& experiment, const FigureOptions& options);

}  // namespace termcover
