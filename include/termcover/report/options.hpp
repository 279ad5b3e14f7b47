#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "termcover/figures/options.hpp"

namespace termcover {

struct ReportOptions {
    /// The table of tests has every test up to this p-value. Without it, it has the nearest misses.
    std::optional<double> max_p;
    /// Resamples of the hits, each of which costs a search. Without it, 20 are made where that is quick.
    std::optional<std::size_t> stability;
    std::size_t figure_terms = 50;        ///< The most rows of a figure.
    std::size_t figure_experiments = 30;  ///< The most columns of a figure.
    bool page = true;
    bool figures = true;
    bool exports = true;
    FigureOptions figure;
    std::string job;  ///< The batch job that made this result, which its page names.
};

/// Throws an InputError for options that a CoverResult would refuse, which saves a search.
void validate(ReportOptions options, const Study& study);

}  // namespace termcover
