#include <numbers>

#include "ranking/metrics.hpp"
#include "ranking/tables/tables.hpp"
#include "ranking/tiers.hpp"

namespace termcover {
namespace {

Subject subject_of_tier(const RankingResults& results, std::size_t tier, std::string_view dataset = {}) {
    return subject_of(results, dataset, tier % tiers_per_percentile(results));
}

}  // namespace

Table tier_rows(const RankingResults& results, std::span<const Group> groups) {
    struct Line : Subject, Tier {};
    std::vector<Line> rows;
    for (const Group& group : groups) {
        for (std::size_t at = 0; at < group.tiers->size(); ++at) {
            rows.push_back({subject_of_tier(results, at, group.tiers_name), (*group.tiers)[at]});
        }
    }
    Columns columns(rows);
    columns.add("dataset", &Line::dataset).add("score", &Subject::score);
    columns.add("percentile", &Line::percentile).add("threshold", &Line::threshold);
    columns.add("positives_in_tier", &Line::positives_in_tier).add("items_in_tier", &Line::items_in_tier);
    columns.add("positives", &Line::positives).add("items", &Line::items);
    columns.add("proportion",
                [](const Tier& tier) { return 1.0 * tier.positives_in_tier / tier.items_in_tier; });
    columns.add("prevalence", [](const Tier& tier) { return 1.0 * tier.positives / tier.items; });
    columns.add("ratio", &Line::ratio);
    columns.add("fisher_p", [](const Tier& tier) { return std::exp(tier.log_p); });
    columns.add("log10_fisher_p", [](const Tier& tier) { return tier.log_p / std::numbers::ln10; });
    columns.add("chi_square", [](const Tier& tier) { return tier.chi_square.statistic; });
    columns.add("chi_square_p", [](const Tier& tier) { return std::exp(tier.chi_square.log_p); });
    columns.add("least_expected", [](const Tier& tier) { return tier.chi_square.least_expected; });
    columns.add("fisher_against_all_p", [](const Tier& tier) { return std::exp(tier.log_p_against_all); });
    columns.add("undefined", [](const Tier& tier) {
        const std::string_view reason = why_undefined(tier.positives, tier.items);
        return reason.empty() && tier.items_in_tier == 0 ? "the tier is empty" : reason;
    });
    return columns.add("better", &Line::better).table();
}

Table comparison_rows(const RankingResults& results, std::span<const TierComparison> pairs) {
    using Line = TierComparison;
    Columns columns(pairs);
    columns.add("percentile", [&](const Line& row) { return results.pooled_tiers[row.tier].percentile; });
    columns.add("score", [&](const Line& row) { return subject_of_tier(results, row.tier).score; });
    columns.add("against", [&](const Line& row) { return subject_of_tier(results, row.against).score; });
    columns.add("ratio", &Line::ratio).add("against_ratio", &Line::against_ratio).add("verdict", verdict);
    columns.add("test", [&](const Line&) {
        return results.options.test == TierTest::fisher ? "fisher" : "chi_square";
    });
    columns.add("p_value", [](const Line& row) { return std::exp(row.log_p); });
    columns.add("log10_p", [](const Line& row) { return row.log_p / std::numbers::ln10; });
    columns.add("fdr", [](const Line& row) { return std::exp(row.log_fdr); });
    columns.add("better", [&](const Line& row) { return subject_of_tier(results, row.tier).better; });
    return columns.table();
}

Table p_matrix_rows(const RankingResults& results, std::span<const std::size_t> tiers) {
    struct Line : Subject {
        double percentile;
        std::string_view value;
        std::vector<double> cells;
    };
    const std::size_t width = std::min(tiers_per_percentile(results), results.pooled_tiers.size());
    std::vector<Line> rows;
    for (const std::size_t tier : tiers) {
        const std::span pairs(std::ranges::lower_bound(results.comparisons, tier, {}, &TierComparison::tier),
                              std::ranges::upper_bound(results.comparisons, tier, {}, &TierComparison::tier));
        for (const auto& [value, logarithm] :
             {std::pair{"p_value", &TierComparison::log_p}, {"fdr", &TierComparison::log_fdr}}) {
            rows.push_back({subject_of_tier(results, tier), results.pooled_tiers[tier].percentile, value,
                            std::vector(width, no_value)});
            for (const TierComparison& pair : pairs) {
                rows.back().cells[pair.against % width] = std::exp(pair.*logarithm);
            }
        }
    }
    Columns columns(rows);
    columns.add("percentile", &Line::percentile).add("score", &Line::score).add("value", &Line::value);
    for (std::size_t other = 0; other < width; ++other) {
        columns.add("vs_" + std::string(subject_of_tier(results, other).score),
                    [&](const Line& row) { return row.cells[other]; });
    }
    return columns.add("better", &Line::better).table();
}

}  // namespace termcover
