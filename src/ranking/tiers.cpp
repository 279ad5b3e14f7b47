#include "ranking/tiers.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <map>

#include "ranking/metrics.hpp"
#include "termcover/stats/fdr.hpp"
#include "termcover/stats/fisher.hpp"

namespace termcover {

Tier count_tier(const SortedScores& sorted, double percentile, const std::string& score) {
    Tier tier{.percentile = percentile,
              .score = score,
              .positives = sorted.positives.size(),
              .items = sorted.size()};
    if (tier.items > 0) {
        // An interpolated percentile lies above one score and at or below the next, so that next score
        // admits the same items, with no rounding error.
        const std::size_t last = tier.items - 1;
        tier.threshold = sorted.at(last - percent_of(percentile, last, Rounding::up));
        tier.positives_in_tier = count_at_least(sorted.positives, tier.threshold);
        tier.items_in_tier = tier.positives_in_tier + count_at_least(sorted.negatives, tier.threshold);
    }
    return tier;
}

Tier count_joint_tier(const Dataset& items, std::span<const Tier> single_tiers, Unscored unscored) {
    Tier joint{.percentile = single_tiers.front().percentile, .score = std::string(joint_tier_name)};
    for (std::size_t item = 0; item < items.labels.size(); ++item) {
        bool ranked = true;
        bool inside = true;
        for (std::size_t column = 0; column < single_tiers.size(); ++column) {
            const double score = items.scores[column][item];
            ranked = ranked && (unscored == Unscored::last || score != no_score);
            inside = inside && score >= single_tiers[column].threshold;
        }
        joint.items += ranked ? 1 : 0;
        joint.positives += ranked ? items.labels[item] : 0;
        joint.items_in_tier += inside ? 1 : 0;
        joint.positives_in_tier += inside ? items.labels[item] : 0;
    }
    return joint;
}

void test_tier(Tier& tier) {
    assert(tier.positives_in_tier <= std::min(tier.items_in_tier, tier.positives) &&
           tier.items_in_tier <= tier.items);
    if (!why_undefined(tier.positives, tier.items).empty() || tier.items_in_tier == 0) {
        return;
    }
    const std::size_t found = tier.positives_in_tier;
    const std::size_t missed = tier.positives - found;
    // One division of exact products, so that equal ratios are equal numbers.
    tier.ratio = static_cast<double>(static_cast<long double>(found) * tier.items /
                                     (static_cast<long double>(tier.items_in_tier) * tier.positives));
    tier.log_p = FisherTest(0).log_tail(found, tier.items_in_tier, tier.positives, tier.items);
    tier.chi_square =
        chi_square({found, tier.items_in_tier - found, missed, tier.items - tier.items_in_tier - missed});
    // The NPLinker paper's table holds the totals themselves, not the numbers of negatives.
    tier.log_p_against_all = log_fisher_two_sided({tier.positives, tier.items, found, tier.items_in_tier});
}

std::vector<Tier> pool_tiers(std::span<const DatasetResult> datasets) {
    std::vector<Tier> pooled;
    for (std::size_t position = 0; position < datasets.front().tiers.size(); ++position) {
        const Tier& first = datasets.front().tiers[position];
        Tier sum{.percentile = first.percentile, .score = first.score};
        for (const DatasetResult& dataset : datasets) {
            const Tier& tier = dataset.tiers[position];
            if (!why_undefined(tier.positives, tier.items).empty()) {
                continue;
            }
            sum.positives_in_tier += tier.positives_in_tier;
            sum.items_in_tier += tier.items_in_tier;
            sum.positives += tier.positives;
            sum.items += tier.items;
        }
        test_tier(sum);
        pooled.push_back(sum);
    }
    return pooled;
}

std::vector<TierComparison> compare_tiers(std::span<const Tier> pooled, TierTest test) {
    std::vector<TierComparison> pairs;
    for (std::size_t a = 0; a < pooled.size(); ++a) {
        for (std::size_t b = a + 1; b < pooled.size() && pooled[b].percentile == pooled[a].percentile; ++b) {
            if (std::isnan(pooled[a].ratio) || std::isnan(pooled[b].ratio)) {
                continue;
            }
            const std::size_t found_a = pooled[a].positives_in_tier;
            const std::size_t found_b = pooled[b].positives_in_tier;
            const TwoByTwo table{found_a, pooled[a].items_in_tier - found_a, found_b,
                                 pooled[b].items_in_tier - found_b};
            pairs.push_back(
                {a, b, pooled[a].ratio, pooled[b].ratio,
                 test == TierTest::fisher ? log_fisher_two_sided(table) : chi_square(table).log_p});
        }
    }
    return pairs;
}

void finish_comparisons(std::vector<TierComparison>& pairs, std::span<const Tier> pooled) {
    std::map<double, std::vector<TierComparison>> by_percentile;
    for (const TierComparison& pair : pairs) {
        by_percentile[pooled[pair.tier].percentile].push_back(pair);
    }
    pairs.clear();
    for (const auto& [percentile, family] : by_percentile) {
        std::vector<double> log_p;
        for (const TierComparison& pair : family) {
            log_p.push_back(pair.log_p);
        }
        const std::vector<double> log_fdr = log_benjamini_hochberg(log_p);
        for (std::size_t at = 0; at < family.size(); ++at) {
            const TierComparison& pair = family[at];
            pairs.push_back(
                {pair.tier, pair.against, pair.ratio, pair.against_ratio, pair.log_p, log_fdr[at]});
            pairs.push_back(
                {pair.against, pair.tier, pair.against_ratio, pair.ratio, pair.log_p, log_fdr[at]});
        }
    }
    std::ranges::sort(pairs, {},
                      [](const TierComparison& pair) { return std::pair(pair.tier, pair.against); });
}

}  // namespace termcover
