#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace termcover {

/// Which end of a score is good.
enum class Direction { high, low };
/// How the rows of one id become one score.
enum class Aggregate { best, mean, median };
/// Whether items with no score tie for last place or are left out.
enum class Unscored { last, drop };
/// How a percentage of the items becomes a whole number.
enum class Rounding { up, down };
/// The two-sided test between the tiers of two scores.
enum class TierTest { fisher, chi_square };

struct ScoreColumn {
    std::string name;
    Direction better;
    bool standardised = false;  ///< Combine it as it is.
};

/// The ℓp function that the others are held against. It is always among those evaluated.
constexpr double baseline_power = 0.5;

/// docs/ranking.md defines each of these. The order of a list, and repeats in it, do not matter.
struct RankingOptions {
    Aggregate aggregate = Aggregate::best;
    Unscored unscored = Unscored::last;

    std::vector<double> percents{1, 5, 10};  ///< Cutoffs for precision, recall and the enrichment factor.
    std::vector<std::size_t> counts;         ///< More cutoffs, as numbers of items.
    Rounding rounding = Rounding::up;
    std::vector<double> alphas{20};  ///< For RIE and BEDROC.

    std::vector<double> tiers{90, 95};  ///< Percentiles.
    TierTest test = TierTest::fisher;
    bool combine = true;  ///< With two scores or more, evaluate functions of them too.
    std::vector<double> powers{0.5, 1, 2};

    std::size_t bootstrap = 0;  ///< Resamples for the intervals.
    double confidence = 0.95;
    std::size_t seed = 1;
};

}  // namespace termcover
