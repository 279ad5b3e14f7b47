#include <fmt/core.h>

#include <algorithm>

#include "figures/figures.hpp"
#include "plot/xy_chart.hpp"
#include "report/wording.hpp"

namespace termcover {

std::string front_figure(const Findings& findings) {
    const Analysis& analysis = findings.analysis;
    const bool folded = analysis.options.optimiser.objectives == 2;
    const auto point_of = [&](const Cover& cover) {
        const Quality& quality = cover.quality;
        return folded ? Point{quality.folded_r, quality.folded_e} : Point{quality.q_r, quality.q_e_tilde};
    };
    XyChart chart{.caption = {"The Pareto front of enrichment against redundancy",
                              folded ? "" : "The front has four objectives, and is shown in two.", false},
                  .x = {folded ? "Redundancy (folded_r)" : "Redundancy (q_r)", false, 0},
                  .y = {fmt::format("Enrichment ({}), lower is better", folded ? "folded_e" : "q_e_tilde")},
                  .series = {{.name = "Cover on the front", .mark = Mark::dot, .radius = 2.2}},
                  .width = 270,
                  .height = 200,
                  .sheet = sheet_of(findings)};
    std::ranges::transform(analysis.front.covers, std::back_inserter(chart.series.front().points), point_of);
    const auto mark = [&](const std::string& name, const Cover& cover, Colour colour) {
        chart.series.push_back({fmt::format("{} ({})", name, counted(cover.terms.size(), "term")),
                                {point_of(cover)},
                                Mark::diamond,
                                colour,
                                6.5});
    };
    mark(analysis.front.proven ? "Optimum" : "Best found", analysis.optimum(), series_colour(1));
    if (!findings.shows_optimum()) {
        mark(findings.size ? "This cover" : fmt::format("Cover {}", findings.shown + 1), findings.cover(),
             colours::ink);
    }
    return draw_xy_chart(chart);
}

}  // namespace termcover
