#include "ranking/report/answer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ranking/report/wording.hpp"
#include "ranking/tiers.hpp"

namespace termcover {
namespace {

/// The metric that the answer goes by.
struct Criterion {
    std::size_t metric;
    std::string opening;  ///< "At 1%"
    std::string meaning;
    double chance;
};

/// The enrichment factor at the earliest cutoff that has a value, or else the ROC AUC.
Criterion choose_criterion(const RankingResults& results) {
    const std::vector<std::string>& names = results.metric_names;
    for (std::size_t metric = 0; metric < names.size(); ++metric) {
        const auto has_value = [&](const std::vector<Metric>& all) { return !std::isnan(all[metric].value); };
        if (names[metric].starts_with("ef@") && std::ranges::any_of(results.mean_metrics, has_value)) {
            const bool is_count = names[metric].starts_with("ef@top");
            const std::string cutoff = is_count ? names[metric].substr(6) : names[metric].substr(3) + "%";
            return {metric, (is_count ? "In the top " : "At ") + cutoff,
                    fmt::format("That is the enrichment factor: how many times richer in positives the top "
                                "{} is than the whole.",
                                cutoff),
                    1};
        }
    }
    return {position_of(results, "roc_auc"), "By ROC AUC",
            "The ROC AUC is the chance that a positive ranks above a negative.", 0.5};
}

std::string rounded(double value, int digits = 3) {
    return std::abs(value) < 1000 ? fmt::format("{:.{}g}", value, digits) : fmt::format("{:.0f}", value);
}

/// `claim` with a verdict on noise. `estimate` has the interval of `what`, and `zero` means no effect.
std::string with_noise(const RankingResults& results, const std::string& claim, const Metric& estimate,
                       double zero, std::string_view what) {
    if (std::isnan(estimate.low)) {
        return claim + (results.options.bootstrap == 0
                            ? R"(. Noise was not assessed; set "bootstrap" to 1000 for that.)"
                            : ". Noise was not assessed, since a data set has only one cluster.");
    }
    return fmt::format("{}, which is {} noise: the {:g}% interval{} is {} to {}.", claim,
                       estimate.low > zero || estimate.high < zero ? "beyond" : "within",
                       100 * results.options.confidence, what, rounded(estimate.low), rounded(estimate.high));
}

std::string describe_lead(const RankingResults& results, const Criterion& criterion, std::size_t first,
                          std::size_t second) {
    double ahead = results.mean_metrics[first][criterion.metric].value;
    double behind = results.mean_metrics[second][criterion.metric].value;
    Metric gap;
    for (const Difference& pair : results.mean_differences) {
        if (std::minmax(pair.scorer, pair.against) == std::minmax(first, second)) {
            gap = pair.metrics[criterion.metric];
            behind = pair.against_values[criterion.metric];
            ahead = behind + gap.value;
            first = pair.scorer;
            second = pair.against;
            break;
        }
    }
    if (ahead < behind) {
        std::swap(first, second);
        std::swap(ahead, behind);
        // Unlike -x, 0 - x never prints as "-0".
        gap = {.low = 0 - gap.high, .high = 0 - gap.low};
    }
    const std::string& one = results.scorers[first].name;
    const std::string& other = results.scorers[second].name;
    if (std::isnan(ahead)) {
        return fmt::format("{} and {} cannot be compared: the items that both have are not of both labels.",
                           one, other);
    }
    int digits = 3;
    while (digits < 8 && rounded(ahead, digits) == rounded(behind, digits)) {
        ++digits;
    }
    const std::string claim =
        digits == 8
            ? fmt::format("{}, {} and {} are level ({})", criterion.opening, one, other, rounded(ahead))
            : fmt::format("{}, {} leads {} ({} against {})", criterion.opening, one, other,
                          rounded(ahead, digits), rounded(behind, digits));
    const bool shared = results.options.unscored == Unscored::drop;
    return with_noise(results, claim + (shared ? " on the items that both have" : ""), gap, 0,
                      " of the difference");
}

std::vector<const Tier*> richest(std::span<const Tier> tiers) {
    std::vector<const Tier*> best;
    for (const Tier& tier : tiers) {
        if (!best.empty() && tier.ratio > best.front()->ratio) {
            best.clear();
        }
        if (best.empty() ? !std::isnan(tier.ratio) : tier.ratio == best.front()->ratio) {
            best.push_back(&tier);
        }
    }
    return best;
}

std::string describe_best_combination(const RankingResults& results, std::span<const Tier> tiers) {
    const auto [singles, functions] = best_tiers(results, tiers);
    if (functions.empty() || singles.empty()) {
        return {};
    }
    const Tier& best = *functions.front();
    return fmt::format(
        "In {}{}, {} best combination is {}, with {} of the {} positives among {} items. That is {} times as "
        "rich as the whole; the best single score, {}, reaches {}.",
        top_share(best.percentile), results.datasets.size() > 1 ? " of the pooled data sets" : "",
        functions.size() > 1 ? "an equal" : "the", best.score, best.positives_in_tier, best.positives,
        best.items_in_tier, rounded(best.ratio), singles.front()->score, rounded(singles.front()->ratio));
}

/// `first` is the position of the percentile's first pooled tier.
std::string describe_percentile(const RankingResults& results, std::size_t first) {
    const std::size_t width = tiers_per_percentile(results);
    const std::size_t baseline =
        std::ranges::find(results.scorers, baseline_power, &Scorer::power) - results.scorers.begin();
    std::vector<std::string> reach_baseline;
    std::vector<std::string> reach_singles;
    std::vector<std::size_t> singles_reached(width);
    std::size_t pairs = 0;
    std::size_t significant = 0;
    for (const TierComparison& pair : results.comparisons) {
        if (pair.tier / width != first / width) {
            continue;
        }
        pairs += pair.tier < pair.against ? 1 : 0;
        significant += pair.tier < pair.against && pair.log_fdr <= std::log(0.05) ? 1 : 0;
        if (pair.tier % width < results.columns.size() || pair.ratio < pair.against_ratio) {
            continue;
        }
        if (pair.against % width == baseline) {
            reach_baseline.push_back(short_name(results, pair.tier));
        } else if (pair.against % width < results.columns.size() &&
                   ++singles_reached[pair.tier % width] == results.columns.size()) {
            reach_singles.push_back(short_name(results, pair.tier));
        }
    }
    const double percentile = results.pooled_tiers[first].percentile;
    return fmt::format(
        "In tier {} ({}), the functions whose enrichment ratio equals or beats that of the baseline ({}) "
        "are: {}. Those that equal or beat every single score are: {}. Of {} pairs, {} differ at an FDR of "
        "0.05.",
        percentile, top_share(percentile), short_name(results, baseline), some_names(reach_baseline),
        some_names(reach_singles), pairs, significant);
}

}  // namespace

BestTiers best_tiers(const RankingResults& results, std::span<const Tier> tiers) {
    const std::size_t columns = results.columns.size();
    return {richest(tiers.first(columns)), richest(tiers.first(results.scorers.size()).subspan(columns))};
}

std::vector<std::string> describe_answer(const RankingResults& results) {
    const Criterion criterion = choose_criterion(results);
    const auto estimate = [&](std::size_t column) { return results.mean_metrics[column][criterion.metric]; };
    std::vector<std::size_t> order;
    for (std::size_t column = 0; column < results.columns.size(); ++column) {
        if (!std::isnan(estimate(column).value)) {
            order.push_back(column);
        }
    }
    std::ranges::stable_sort(order, std::greater(),
                             [&](std::size_t column) { return estimate(column).value; });
    if (order.empty()) {
        return {"No score can be judged, since no data set has both positives and negatives."};
    }
    std::vector<std::string> sentences;
    if (order.size() > 1) {
        sentences.push_back(describe_lead(results, criterion, order[0], order[1]));
    } else {
        const std::string claim =
            fmt::format("{}, {} reaches {} against {} by chance", criterion.opening,
                        results.scorers[order[0]].name, rounded(estimate(order[0]).value), criterion.chance);
        sentences.push_back(with_noise(results, claim, estimate(order[0]), criterion.chance, ""));
    }
    sentences.push_back(criterion.meaning +
                        (results.datasets.size() > 1 ? " It is the mean over the data sets." : ""));
    // An early cutoff rests on few items, so a different leader over all of them is worth knowing.
    const std::size_t area = position_of(results, "roc_auc");
    const auto area_of = [&](std::size_t column) { return results.mean_metrics[column][area].value; };
    const std::size_t overall = std::ranges::max(order, {}, area_of);
    if (results.options.unscored == Unscored::last &&
        rounded(area_of(overall)) != rounded(area_of(order[0]))) {
        sentences.push_back(
            fmt::format("Over the whole ranking, {} is ahead of {}, with a ROC AUC of {} against {}.",
                        results.scorers[overall].name, results.scorers[order[0]].name,
                        rounded(area_of(overall)), rounded(area_of(order[0]))));
    }
    if (results.has_functions() && !results.pooled_tiers.empty()) {
        sentences.push_back(describe_best_combination(
            results, std::span(results.pooled_tiers).last(tiers_per_percentile(results))));
        std::erase(sentences, "");
    }
    return sentences;
}

std::vector<std::string> describe_comparisons(const RankingResults& results) {
    std::vector<std::string> sentences;
    if (results.has_functions() && !results.comparisons.empty()) {
        for (std::size_t first = 0; first < results.pooled_tiers.size();
             first += tiers_per_percentile(results)) {
            sentences.push_back(describe_percentile(results, first));
        }
    }
    return sentences;
}

}  // namespace termcover
