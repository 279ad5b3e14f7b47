#include "figures/encoding.hpp"

#include <algorithm>
#include <cmath>

#include "explain/overlaps.hpp"
#include "report/wording.hpp"

namespace termcover {
namespace {

std::optional<double> nes_of(const Study& study, TermIndex term, ExperimentIndex experiment) {
    const TermScore* score = study.from_scores ? study.score(term, experiment) : nullptr;
    return score != nullptr ? score->nes : std::nullopt;
}

/// It is logarithmic when a few extreme results would pale the rest.
Scale significance_scale(double max_fdr, double highest) {
    const double low = std::clamp(-std::log10(max_fdr), 0.0, 300.0);
    const double high = std::max(highest, std::floor(low) + 2);
    const bool logarithmic = high > 12;
    return {logarithmic ? std::max(low, 1.0) : low, high, logarithmic};
}

}  // namespace

double effect_of(const Analysis& analysis, TermIndex term, ExperimentIndex experiment) {
    const Study& study = analysis.study;
    const TermTest& test = analysis.enrichment.test(term, experiment);
    if (study.from_scores) {
        return nes_of(study, term, experiment).value_or(-decimal_log(test.log_p));
    }
    return test.overlap == 0 ? 0 : fold_enrichment(study, experiment, test);
}

std::vector<ExperimentIndex> shown_results(const Analysis& analysis, TermIndex term,
                                           const FigureColumn& column) {
    const auto test = [&](ExperimentIndex j) -> const TermTest& { return analysis.enrichment.test(term, j); };
    const ExperimentIndex first = column.experiments.front();
    const ExperimentIndex last = column.experiments.back();
    if (test(first).significant && test(last).significant) {
        return column.experiments;
    }
    const bool first_is_empty = !analysis.study.from_scores && analysis.study.experiments[first].hits.empty();
    return {first_is_empty || more_significant(test(last), test(first)) ? last : first};
}

Encoding::Encoding(const Analysis& analysis, const TermMatrix& matrix, bool along_axis)
    : analysis_(analysis) {
    const Study& study = analysis.study;
    has_nes_ = std::ranges::any_of(
        matrix.rows, [&](const FigureRow& row) { return nes_of(study, row.term, row.best).has_value(); });
    colours_nes_ = has_nes_ && !along_axis;
    is_mirrored_ = !has_nes_ && matrix.columns.size() == 1 && matrix.columns.front().experiments.size() == 2;
    double highest = 0;
    std::array<bool, 3> has_trend{};
    for (const FigureColumn& column : matrix.columns) {
        for (const ExperimentIndex experiment : column.experiments) {
            has_trend[static_cast<std::size_t>(study.experiments[experiment].trend)] = true;
            for (const FigureRow& row : matrix.rows) {
                if (analysis.enrichment.test(row.term, experiment).significant) {
                    highest = std::max<double>(highest, std::abs(cell(row.term, experiment).value));
                }
            }
        }
    }
    if (colours_nes_) {
        const double reach = std::max(std::ceil(2 * highest) / 2, 1.0);
        colour_ = {"NES", {-reach, reach}, Ramp::diverging};
        return;
    }
    colour_ = {.title = "FDR",
               .scale = significance_scale(analysis.options.candidates.max_fdr, highest),
               .probabilities = true};
    const auto add_arm = [&](Trend trend, Arm arm) {
        if (has_trend[static_cast<std::size_t>(trend)]) {
            arm_of_[static_cast<std::size_t>(trend)] = static_cast<std::uint8_t>(colour_.arms.size());
            colour_.arms.push_back(std::move(arm));
        }
    };
    add_arm(Trend::up, {"Up", Ramp::red});
    add_arm(Trend::down, {"Down", Ramp::blue});
    if (!colour_.arms.empty()) {
        add_arm(Trend::none, {"Other", Ramp::grey});
    }
}

HeatmapCell Encoding::cell(TermIndex term, ExperimentIndex experiment) const {
    const Study& study = analysis_.study;
    const TermTest& test = analysis_.enrichment.test(term, experiment);
    const bool testable = test.tested && (study.from_scores || !study.experiments[experiment].hits.empty());
    const double value =
        colours_nes_ ? nes_of(study, term, experiment).value_or(0) : -decimal_log(test.log_fdr);
    const std::size_t size = study.from_scores && !study.scores_have_hits ? test.term_size : test.overlap;
    return {.value = static_cast<float>(value),
            .state = static_cast<std::int8_t>(test.significant ? -1
                                              : testable       ? not_significant
                                                               : not_tested),
            .arm = arm_of_[static_cast<std::size_t>(study.experiments[experiment].trend)],
            .size = static_cast<float>(size)};
}

double Encoding::position(TermIndex term, ExperimentIndex experiment) const {
    const bool leftwards = is_mirrored_ && analysis_.study.experiments[experiment].trend == Trend::down;
    return (leftwards ? -1 : 1) * effect_of(analysis_, term, experiment);
}

std::vector<LegendKey> Encoding::states() {
    constexpr Colour pale = 0xf1f1f1;
    return {{"Not significant", Mark::square, pale}, {"Not tested", Mark::slashed_square, colours::white}};
}

std::string Encoding::size_title() const {
    const Study& study = analysis_.study;
    if (study.from_scores && !study.scores_have_hits) {
        return "Term size";
    }
    if (has_nes_) {
        return "Leading-edge size";
    }
    return entity_noun(study) == "gene" ? "Gene count" : "Hits in the term";
}

std::string Encoding::effect_title() const {
    if (has_nes_) {
        return "Normalised enrichment score (NES)";
    }
    return analysis_.study.from_scores ? "−log10 p" : "Fold enrichment";
}

}  // namespace termcover
