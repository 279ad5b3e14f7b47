#include "figures/dot_plot_table.hpp"

#include <fmt/core.h>

#include "figures/encoding.hpp"
#include "report/columns.hpp"

namespace termcover {
namespace {

struct Result {
    std::size_t row = 0;
    std::size_t column = 0;
    ExperimentIndex experiment;
    HeatmapCell cell;

    bool is_dot() const { return cell.state < 0; }
};

}  // namespace

Table dot_plot_table(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const Study& study = findings.study;
    const TermMatrix matrix = arrange(findings, figure_terms(findings));
    const Encoding encoding(analysis, matrix, matrix.columns.size() == 1);
    std::vector<Result> results;
    for (std::size_t row = 0; row < matrix.rows.size(); ++row) {
        for (std::size_t column = 0; column < matrix.columns.size(); ++column) {
            const TermIndex term = matrix.rows[row].term;
            for (const ExperimentIndex experiment : shown_results(analysis, term, matrix.columns[column])) {
                results.push_back({row, column, experiment, encoding.cell(term, experiment)});
            }
        }
    }
    using At = const Result&;
    const auto term = [&](At at) { return matrix.rows[at.row].term; };
    const auto trend = [&](At at) { return study.experiments[at.experiment].trend; };
    const bool colours_fdr = encoding.colour().probabilities;
    constexpr int digits = 6;

    Columns columns(results);
    columns.add("row", [](At at) { return at.row + 1; });
    columns.add("term", [&](At at) { return study.term(term(at)).id; });
    columns.add("row_label", [&](At at) { return matrix.rows[at.row].label; });
    columns.add("other_names", [&](At at) { return matrix.rows[at.row].other_names; });
    columns.add("column", [](At at) { return at.column + 1; });
    columns.add("column_label", [&](At at) { return matrix.columns[at.column].label; });
    columns.add("experiment", [&](At at) { return study.experiments[at.experiment].name; });
    columns.add("direction", [&](At at) {
        return std::array{"", "up", "down"}[static_cast<std::size_t>(trend(at))];
    });
    columns.add("significant", &Result::is_dot);
    columns.add("size", [](At at) { return only_if(at.is_dot(), static_cast<std::size_t>(at.cell.size)); });
    columns.add(
        "colour_value",
        [&](At at) {
            return only_if(at.is_dot(),
                           colours_fdr && trend(at) == Trend::down ? -at.cell.value : at.cell.value);
        },
        digits);
    columns.add("colour", [&](At at) {
        return only_if(at.is_dot(), fmt::format("#{:06x}", encoding.colour()(at.cell.value, at.cell.arm)));
    });
    columns.add(
        "effect", [&](At at) { return only_if(at.is_dot(), encoding.position(term(at), at.experiment)); },
        digits);
    columns.add("size_title", [title = encoding.size_title()](At) { return title; });
    columns.add("colour_title", [&](At) {
        return !colours_fdr ? "NES" : encoding.colour().arms.empty() ? "−log10 FDR" : "Signed −log10 FDR";
    });
    columns.add("effect_title", [&](At) {
        return encoding.effect_title() + (encoding.is_mirrored() ? ", negative for down" : "");
    });
    return columns.table();
}

}  // namespace termcover
