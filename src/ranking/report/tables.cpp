#include "ranking/report/tables.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "ranking/ids.hpp"
#include "ranking/metrics.hpp"
#include "ranking/report/wording.hpp"
#include "report/tsv_writer.hpp"

namespace termcover {
namespace {

/// Every row ends with the conventions, so that a table that is passed on alone still states them.
class Tables {
public:
    Tables(const RankingResults& results, OutputFolder& folder)
        : results_(results), folder_(folder), groups_(groups_of(results)) {
        const Conventions used = conventions_of(results);
        for (const Scorer& scorer : results.scorers) {
            endings_.push_back(TsvWriter()
                                   .cells(better_end(results, scorer.name), used.rounding, used.ties,
                                          used.aggregate, used.unscored)
                                   .text());
        }
        if (results.scorers.size() > results.columns.size()) {
            endings_.push_back(endings_.back());  // For the joint tier.
        }
    }

    void metrics() const;
    void differences() const;
    void scores() const;
    void tiers() const;
    void comparisons() const;
    void p_matrix() const;
    void positives() const;
    void curves() const;

private:
    void write(const std::string& name, std::vector<std::string> columns, std::size_t count,
               const std::function<void(std::size_t, TsvWriter&)>& write_item) const {
        columns.insert(columns.end(), {"better", "rounding", "ties", "aggregate", "no_score"});
        write_table(folder_, name, columns, count, write_item);
    }

    /// `position` is that of a scorer, or of a tier.
    Verbatim ending(std::size_t position) const { return {endings_[position % endings_.size()]}; }

    const RankingResults& results_;
    OutputFolder& folder_;
    std::vector<Group> groups_;
    std::vector<std::string> endings_;
};

void Tables::metrics() const {
    write("metrics.tsv",
          {"dataset", "score", "metric", "value", "worst", "best", "ci_low", "ci_high", "k", "undefined"},
          groups_.size(), [&](std::size_t group, TsvWriter& out) {
              for (std::size_t scorer = 0; scorer < results_.scorers.size(); ++scorer) {
                  for (std::size_t at = 0; at < results_.metric_names.size(); ++at) {
                      const Metric& metric = (*groups_[group].metrics[scorer])[at];
                      out.row(groups_[group].metrics_name, results_.scorers[scorer].name,
                              results_.metric_names[at], metric.value, metric.worst, metric.best, metric.low,
                              metric.high, metric.cutoff > 0 ? std::optional(metric.cutoff) : std::nullopt,
                              metric.undefined, ending(scorer));
                  }
              }
          });
}

void Tables::differences() const {
    write("differences.tsv", {"dataset", "score", "against", "metric", "difference", "ci_low", "ci_high"},
          groups_.size(), [&](std::size_t group, TsvWriter& out) {
              for (const Difference& pair : *groups_[group].differences) {
                  for (std::size_t at = 0; at < pair.metrics.size(); ++at) {
                      out.row(groups_[group].metrics_name, results_.scorers[pair.scorer].name,
                              results_.scorers[pair.against].name, results_.metric_names[at],
                              pair.metrics[at].value, pair.metrics[at].low, pair.metrics[at].high,
                              ending(pair.scorer));
                  }
              }
          });
}

void Tables::scores() const {
    write("scores.tsv",
          {"dataset", "score", "rows", "items", "positives", "unscored", "unscored_positives", "ranked_best",
           "positives_mean", "positives_q1", "positives_median", "positives_q3", "negatives_mean",
           "negatives_q1", "negatives_median", "negatives_q3"},
          results_.datasets.size(), [&](std::size_t position, TsvWriter& out) {
              const DatasetResult& dataset = results_.datasets[position];
              for (std::size_t scorer = 0; scorer < dataset.scores.size(); ++scorer) {
                  const ScoreResult& score = dataset.scores[scorer];
                  out.cells(dataset.name, results_.scorers[scorer].name, dataset.rows, score.items,
                            score.positives, score.unscored, score.unscored_positives, score.ranked_best);
                  for (const ScoreSpread& spread : {score.among_positives, score.among_negatives}) {
                      out.cells(spread.mean, spread.quartiles[0], spread.quartiles[1], spread.quartiles[2]);
                  }
                  out.row(ending(scorer));
              }
          });
}

void Tables::tiers() const {
    write("tiers.tsv",
          {"dataset", "score", "percentile", "threshold", "positives_in_tier", "items_in_tier", "positives",
           "items", "proportion", "prevalence", "ratio", "fisher_p", "log10_fisher_p", "chi_square",
           "chi_square_p", "least_expected", "fisher_against_all_p", "undefined"},
          groups_.size(), [&](std::size_t group, TsvWriter& out) {
              for (std::size_t at = 0; at < groups_[group].tiers->size(); ++at) {
                  const Tier& tier = (*groups_[group].tiers)[at];
                  const std::string_view reason = why_undefined(tier.positives, tier.items);
                  out.row(
                      groups_[group].tiers_name, tier.score, tier.percentile, tier.threshold,
                      tier.positives_in_tier, tier.items_in_tier, tier.positives, tier.items,
                      1.0 * tier.positives_in_tier / tier.items_in_tier, 1.0 * tier.positives / tier.items,
                      tier.ratio, std::exp(tier.log_p), tier.log_p / std::numbers::ln10,
                      tier.chi_square.statistic, std::exp(tier.chi_square.log_p),
                      tier.chi_square.least_expected, std::exp(tier.log_p_against_all),
                      reason.empty() && tier.items_in_tier == 0 ? "the tier is empty" : reason, ending(at));
              }
          });
}

void Tables::comparisons() const {
    write("comparisons.tsv",
          {"percentile", "score", "against", "ratio", "against_ratio", "verdict", "test", "p_value",
           "log10_p", "fdr"},
          results_.comparisons.size(), [&](std::size_t position, TsvWriter& out) {
              const TierComparison& pair = results_.comparisons[position];
              const Tier& tier = results_.pooled_tiers[pair.tier];
              const Tier& other = results_.pooled_tiers[pair.against];
              out.row(
                  tier.percentile, tier.score, other.score, tier.ratio, other.ratio, verdict(results_, pair),
                  results_.options.test == TierTest::fisher ? "fisher" : "chi_square", std::exp(pair.log_p),
                  pair.log_p / std::numbers::ln10, std::exp(pair.log_fdr), ending(pair.tier));
          });
}

void Tables::p_matrix() const {
    const std::vector<Tier>& pooled = results_.pooled_tiers;
    const std::size_t width = std::min(endings_.size(), pooled.size());
    std::vector<std::string> columns{"percentile", "score", "value"};
    for (std::size_t tier = 0; tier < width; ++tier) {
        columns.push_back("vs_" + pooled[tier].score);
    }
    std::vector<TierComparison> cells(pooled.size() * width);
    for (const TierComparison& pair : results_.comparisons) {
        cells[pair.tier * width + pair.against % width] = pair;
    }
    write("p_matrix.tsv", columns, pooled.size(), [&](std::size_t tier, TsvWriter& out) {
        for (const bool corrected : {false, true}) {
            out.cells(pooled[tier].percentile, pooled[tier].score, corrected ? "fdr" : "p_value");
            for (const TierComparison& pair : std::span(cells).subspan(tier * width, width)) {
                out.cells(std::exp(corrected ? pair.log_fdr : pair.log_p));
            }
            out.row(ending(tier));
        }
    });
}

void Tables::positives() const {
    std::vector<std::size_t> starts{0};
    for (const DatasetResult& dataset : results_.datasets) {
        starts.push_back(starts.back() + dataset.scores.front().ranks.size());
    }
    write("positives.tsv",
          {"dataset", "positive", "id", "query", "score", "value", "rank", "best_rank", "worst_rank", "among",
           "rank_percentile"},
          starts.back(), [&](std::size_t number, TsvWriter& out) {
              const std::size_t owner =
                  std::upper_bound(starts.begin(), starts.end(), number) - starts.begin() - 1;
              const DatasetResult& dataset = results_.datasets[owner];
              const std::size_t at = number - starts[owner];
              const std::string_view id =
                  dataset.positive_ids.size() > 0 ? id_at(dataset.positive_ids, at) : "";
              const std::string_view query =
                  dataset.positive_queries.empty() ? std::string_view() : dataset.positive_queries[at];
              for (std::size_t scorer = 0; scorer < dataset.scores.size(); ++scorer) {
                  const PositiveRank& rank = dataset.scores[scorer].ranks[at];
                  out.cells(dataset.name, at + 1, id, query, results_.scorers[scorer].name, rank.score);
                  if (rank.among == 0) {
                      out.row(no_value, no_value, no_value, no_value, no_value, ending(scorer));
                  } else {
                      out.row(rank.rank(), rank.ahead + 1, rank.ahead + rank.tied, rank.among,
                              rank.percentile(), ending(scorer));
                  }
              }
          });
}

void Tables::curves() const {
    write("curves.tsv",
          {"dataset", "score", "threshold", "items", "positives", "share_of_items", "recall", "precision",
           "false_positive_rate"},
          results_.datasets.size(), [&](std::size_t position, TsvWriter& out) {
              const DatasetResult& dataset = results_.datasets[position];
              for (std::size_t scorer = 0; scorer < dataset.scores.size(); ++scorer) {
                  const ScoreResult& all = dataset.scores[scorer];
                  for (const CurvePoint& point : all.curve) {
                      const auto items = static_cast<double>(point.items);
                      const auto found = static_cast<double>(point.positives);
                      out.row(dataset.name, results_.scorers[scorer].name, point.threshold, point.items,
                              point.positives, items / all.items, found / all.positives, found / items,
                              (items - found) / (all.items - all.positives), ending(scorer));
                  }
              }
          });
}

}  // namespace

void write_ranking_tables(const RankingResults& results, OutputFolder& folder) {
    const Tables tables(results, folder);
    tables.metrics();
    tables.scores();
    tables.tiers();
    tables.positives();
    tables.curves();
    if (results.scorers.size() > 1) {
        tables.comparisons();
        tables.p_matrix();
    }
    if (!results.mean_differences.empty()) {
        tables.differences();
    }
}

}  // namespace termcover
