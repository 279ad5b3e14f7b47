#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

#include "figures/figures.hpp"
#include "plot/axes.hpp"
#include "report/wording.hpp"
#include "termcover/gsea/gsea.hpp"

namespace termcover {
namespace {

constexpr Colour red = 0xc03539;
constexpr Colour blue = 0x2c75b4;

/// Turns ranks and values into places in a frame.
struct Panel {
    Frame frame;
    Scale ranks;
    Scale values;

    Point at(double rank, double value) const {
        return {snapped(frame.left + frame.width * ranks.share(rank)),
                snapped(frame.bottom() - frame.height * values.share(value))};
    }
};

void extend(std::string& path, Point to) {
    fmt::format_to(std::back_inserter(path), "{}{} {}", path.empty() ? 'M' : 'L', to.x, to.y);
}

/// The curve, with a dashed line at its extreme. That is the enrichment score, and the end of the leading
/// edge.
void draw_curve(Canvas& canvas, const Panel& panel, std::span<const RunningStep> steps, bool up) {
    std::string path;
    extend(path, panel.at(0, 0));
    Point extreme;
    for (const RunningStep& step : steps) {
        const Point before{static_cast<double>(step.position), step.before};
        const Point after{before.x + 1, step.after};
        extend(path, panel.at(before.x, before.y));
        extend(path, panel.at(after.x, after.y));
        if (up ? after.y > extreme.y : before.y < extreme.y) {
            extreme = up ? after : before;
        }
    }
    extend(path, panel.at(panel.ranks.high, 0));
    canvas.line(panel.at(0, 0), panel.at(panel.ranks.high, 0), colours::muted, 0.7);
    canvas.line(panel.at(extreme.x, 0), panel.at(extreme.x, extreme.y), colours::muted, 0.7, true);
    canvas.stroke(path, up ? red : blue, 1.4);
}

void draw_members(Canvas& canvas, const Panel& panel, std::span<const RunningStep> steps) {
    std::string path;
    for (const RunningStep& step : steps) {
        fmt::format_to(std::back_inserter(path), "M{} {}v{}",
                       panel.at(static_cast<double>(step.position) + 0.5, 0).x, panel.frame.top,
                       panel.frame.height);
    }
    canvas.stroke(path, colours::ink, 0.4);
}

void draw_statistics(Canvas& canvas, const Panel& panel, std::span<const double> statistics) {
    constexpr std::size_t samples = 240;
    std::string path;
    extend(path, panel.at(0, 0));
    for (std::size_t i = 0; i <= samples; ++i) {
        // The samples crowd towards both ends, where the statistic changes fastest.
        const double share = (1 - std::cos(std::numbers::pi * static_cast<double>(i) / samples)) / 2;
        const auto position =
            static_cast<std::size_t>(std::lround(share * static_cast<double>(statistics.size() - 1)));
        extend(path, panel.at(static_cast<double>(position) + 0.5, statistics[position]));
    }
    extend(path, panel.at(panel.ranks.high, 0));
    canvas.fill(path + "z", 0xa8a8a8);
}

/// Infinite statistics are drawn at its ends.
Scale scale_of(std::span<const double> statistics) {
    std::vector<double> ends{0};
    const auto finite = [](double value) { return std::isfinite(value); };
    if (const auto first = std::ranges::find_if(statistics, finite); first != statistics.end()) {
        ends.insert(ends.end(), {*first, *std::find_if(statistics.rbegin(), statistics.rend(), finite)});
    }
    return fit_scale(ends);
}

}  // namespace

std::string running_score_figure(const Findings& findings, TermIndex term) {
    const Study& study = findings.study;
    const FigureOptions& options = findings.options.figure;
    const ExperimentIndex best = findings.best_experiment(term);
    const Experiment& experiment = study.experiments[best];
    const std::vector<double>& statistics = study.rankings[experiment.ranking.value()].statistics;
    const std::vector<RunningStep> steps = running_score(study, term, best);
    std::vector<double> sums{0};
    for (const RunningStep& step : steps) {
        sums.insert(sums.end(), {step.before, step.after});
    }

    const Sheet sheet = sheet_of(findings);
    const double width = std::max(sheet.units(sheet.width.value_or(0)), sheet.width ? 220.0 : 315.0);
    const Scale ranks{0, static_cast<double>(statistics.size())};
    const double left = 50;
    const Panel curve{
        {left, 22, width - left - 2 * figure_margin, std::round(0.38 * width)}, ranks, fit_scale(sums)};
    const Panel members{{left, curve.frame.bottom(), curve.frame.width, 14}, ranks};
    const Panel list{
        {left, members.frame.bottom(), curve.frame.width, std::max(std::round(0.16 * width), 44.0)},
        ranks,
        scale_of(statistics)};

    Canvas canvas;
    const TermScore* score = study.score(term, best);
    const double nes = score != nullptr ? score->nes.value_or(0) : 0;
    canvas.text({figure_margin, 9}, fmt::format("NES = {}{:.2f}, FDR = {}", nes < 0 ? "−" : "", std::abs(nes),
                                                probability_text(findings.best_test(term).log_fdr)));
    draw_y_axis(canvas, curve.frame, curve.values, "Running score", left - figure_margin);
    draw_y_axis(canvas, list.frame, list.values, "Statistic", left - figure_margin);
    const double bottom =
        draw_x_axis(canvas, list.frame, ranks, "Rank in " + label_of(experiment.contrast, options));
    draw_curve(canvas, curve, steps, experiment.trend == Trend::up);
    draw_members(canvas, members, steps);
    draw_statistics(canvas, list, statistics);
    for (const Panel* panel : {&curve, &members, &list}) {
        draw_outline(canvas, panel->frame);
    }
    return canvas.finish(width, bottom + figure_margin, {label_of(study.term(term), options)}, sheet);
}

}  // namespace termcover
