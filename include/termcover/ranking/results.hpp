#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "termcover/core/set_list.hpp"
#include "termcover/ranking/options.hpp"
#include "termcover/stats/two_by_two.hpp"

namespace termcover {

/// A missing score, and any result that is undefined or was not asked for.
constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

/// Every reason why a metric can have no value.
namespace undefined {
constexpr std::string_view no_positives = "no positives";
constexpr std::string_view no_negatives = "no negatives";
constexpr std::string_view empty_cutoff = "the cutoff rounds down to no item";
constexpr std::string_view everywhere = "undefined in every data set";
}  // namespace undefined

struct Metric {
    double value = no_value;
    double best = no_value;   ///< With the positives first in every tie.
    double worst = no_value;  ///< With the positives last.
    double low = no_value;    ///< The bootstrap interval.
    double high = no_value;
    std::size_t cutoff = 0;      ///< The k of a metric that looks at the top k items.
    std::string_view undefined;  ///< Why there is no value.
};

/// A single score, or a function of all of them.
struct Scorer {
    enum class Kind { single, lp, max, min };

    std::string name;
    Kind kind = Kind::single;
    double power = 0;  ///< The p of ℓp.
};

/// The items at or above a percentile of one score. Logarithms are natural.
struct Tier {
    double percentile = 0;
    std::string score;
    double threshold = no_value;  ///< The worst score in the tier.
    std::size_t positives_in_tier = 0;
    std::size_t items_in_tier = 0;
    std::size_t positives = 0;
    std::size_t items = 0;
    double ratio = no_value;
    double log_p = no_value;  ///< One-sided Fisher test against the items outside the tier.
    ChiSquare chi_square{no_value, no_value, no_value};
    double log_p_against_all = no_value;  ///< Two-sided Fisher test against all items, the tier's included.
};

/// Two pooled tiers at one percentile, as positions in RankingResults::pooled_tiers.
struct TierComparison {
    std::size_t tier = 0;
    std::size_t against = 0;
    double ratio = no_value;  ///< Both are on the items that the two scores share.
    double against_ratio = no_value;
    double log_p = no_value;
    double log_fdr = no_value;
};

/// Where one positive stands. With `among` 0, it has no score and was left out.
struct PositiveRank {
    double score = no_value;
    std::uint32_t ahead = 0;  ///< Items with a better score.
    std::uint32_t tied = 0;   ///< Items with this score, itself included.
    std::uint32_t among = 0;  ///< Items in its data set, or in its query.

    /// From 1, and the mean over its ties.
    double rank() const { return among == 0 ? no_value : ahead + (tied + 1.0) / 2; }
    /// The best item has 100.
    double percentile() const { return 100 * (among - rank() + 1) / among; }
};

/// What is taken when every item as good as `threshold` is.
struct CurvePoint {
    double threshold = no_value;
    std::size_t items = 0;
    std::size_t positives = 0;
};

struct ScoreSpread {
    double mean = no_value;
    std::array<double, 3> quartiles{no_value, no_value, no_value};
};

/// One scorer in one data set.
struct ScoreResult {
    std::size_t items = 0;  ///< Those that were ranked.
    std::size_t positives = 0;
    std::size_t unscored = 0;
    std::size_t unscored_positives = 0;
    std::vector<Metric> metrics;      ///< By RankingResults::metric_names.
    std::vector<CurvePoint> curve;    ///< Exact points, thinned where there are thousands.
    std::vector<PositiveRank> ranks;  ///< The positives stand in the same order for every scorer.
    std::size_t ranked_best = 0;      ///< Positives that no other scorer puts at a higher percentile.
    ScoreSpread among_positives;
    ScoreSpread among_negatives;
};

/// The metrics of one scorer less those of another, with intervals from the same resamples. Both are
/// on the items that the two share.
struct Difference {
    std::size_t scorer = 0;
    std::size_t against = 0;
    std::vector<double> against_values;  ///< By metric.
    std::vector<Metric> metrics;
};

struct DatasetResult {
    std::string name;
    std::size_t rows = 0;                       ///< Before those of one id were merged.
    SetList<char> positive_ids;                 ///< In the order of ScoreResult::ranks, if there are ids.
    std::vector<std::string> positive_queries;  ///< Likewise.
    std::vector<ScoreResult> scores;            ///< By RankingResults::scorers.
    std::vector<Tier> tiers;                    ///< By percentile, then scorer; the joint tier ends each run.
    std::vector<Difference> differences;        ///< Only with a bootstrap.
};

struct RankingResults {
    std::vector<ScoreColumn> columns;
    RankingOptions options;  ///< With each list ascending and free of repeats.
    bool merged_by_id = false;
    bool clustered = false;
    bool within_queries = false;

    std::vector<Scorer> scorers;  ///< The columns, then their functions.
    std::vector<std::string> metric_names;
    std::vector<DatasetResult> datasets;

    /// By scorer, then metric: the mean over the data sets in which it is defined.
    std::vector<std::vector<Metric>> mean_metrics;
    std::vector<Difference> mean_differences;  ///< With a bootstrap, or where two scores rank other items.
    std::vector<Tier> pooled_tiers;            ///< In the order of DatasetResult::tiers.
    std::vector<TierComparison> comparisons;   ///< Every two tiers of one percentile, both ways round.

    /// Whether the columns were combined.
    bool has_functions() const { return scorers.size() > columns.size(); }
};

}  // namespace termcover
