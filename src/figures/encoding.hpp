#pragma once

#include <array>
#include <string>
#include <vector>

#include "figures/term_matrix.hpp"
#include "plot/heatmap.hpp"

namespace termcover {

/// How large a result is, apart from its significance: its NES if it has one, its fold enrichment if it
/// comes from hits, and else its -log10 p.
double effect_of(const Analysis& analysis, TermIndex term, ExperimentIndex experiment);

/// The experiments of `column` that a figure shows for `term`: those in which it is significant, or else the
/// one in which it comes nearest.
std::vector<ExperimentIndex> shown_results(const Analysis& analysis, TermIndex term,
                                           const FigureColumn& column);

/// What colour and size mean in a figure.
class Encoding {
public:
    /// The cells that show no value, as positions in `states()`.
    enum State : std::int8_t { not_significant, not_tested };

    /// Colour shows the FDR, with a ramp for each direction. In a grid of ranked tests it shows the NES, for
    /// which a plot that is `along_axis` has its axis.
    Encoding(const Analysis& analysis, const TermMatrix& matrix, bool along_axis);

    HeatmapCell cell(TermIndex term, ExperimentIndex experiment) const;
    /// Where a result stands along the axis: its effect, which is negative for down if the axis is mirrored.
    double position(TermIndex term, ExperimentIndex experiment) const;
    /// The figure is of one contrast whose effects have no sign, and down goes to the left of 0.
    bool is_mirrored() const { return is_mirrored_; }

    const ColourScale& colour() const { return colour_; }
    static std::vector<LegendKey> states();
    std::string size_title() const;
    std::string effect_title() const;

private:
    const Analysis& analysis_;
    bool has_nes_ = false;
    bool colours_nes_ = false;
    bool is_mirrored_ = false;
    ColourScale colour_;
    std::array<std::uint8_t, 3> arm_of_{};  ///< By Trend.
};

}  // namespace termcover
