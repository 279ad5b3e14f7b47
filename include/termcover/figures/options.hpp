#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace termcover {

struct Study;

enum class FigureFormat { svg, pdf, png };

/// The axes whose order comes from clustering.
enum class Clustered { none, terms, experiments, both };

/// How the figures of a cover look.
struct FigureOptions {
    std::optional<double> width;        ///< Millimetres. Without it, a figure is as wide as it needs.
    double font_size = 8;               ///< Points.
    std::vector<FigureFormat> formats;  ///< Files to write beside each SVG file.
    double dpi = 300;                   ///< Of PNG files.

    /// The experiments or contrasts to show, in this order. Empty means all, in the study's order.
    std::vector<std::string> experiments;
    std::vector<std::string> hide;  ///< Experiments or contrasts to leave out.
    bool hide_empty = false;        ///< Leave out the columns in which no term of the figure is significant.
    bool merge_directions = true;   ///< Up and down of one contrast share a column.
    Clustered cluster = Clustered::none;

    /// What to print in place of an experiment's or contrast's name, or a term's id or name.
    std::map<std::string, std::string> labels;
    std::size_t other_names = 0;  ///< How many of a term's other names stand below it in small type.
    /// The most columns in the plot of terms and genes. Without it, as many as fit the width.
    std::optional<std::size_t> genes;
};

/// Throws an InputError for a number outside its range, or a name that `study` does not have.
void validate(FigureOptions options, const Study& study);

}  // namespace termcover
