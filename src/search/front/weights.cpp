#include "search/front/weights.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace termcover {

std::vector<std::size_t> supported_covers(const Archive& archive, Weights weights) {
    weights.w_r = 0;
    const auto x = [&](std::size_t i) { return archive.entries()[i].sums.q_r; };
    const auto y = [&](std::size_t i) { return weights(archive.entries()[i].sums); };
    std::vector<std::size_t> order(archive.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, x);

    std::vector<std::size_t> hull;
    for (const std::size_t c : order) {
        if (!hull.empty() && y(c) >= y(hull.back())) {
            continue;
        }
        for (; hull.size() > 1; hull.pop_back()) {
            const std::size_t a = hull[hull.size() - 2];
            const std::size_t b = hull.back();
            if ((y(b) - y(a)) * (x(c) - x(a)) < (y(c) - y(a)) * (x(b) - x(a))) {
                break;
            }
        }
        hull.push_back(c);
    }
    return hull;
}

tuning::Spread useful_weights(const Pool& pool, const Archive& archive) {
    const QualityOptions& quality = pool.model().options();
    const Weights without_redundancy{0, quality.weights().w_u, quality.weights().w_c};
    const std::vector<std::size_t> hull = supported_covers(archive, without_redundancy);
    const auto q_r = [&](std::size_t i) { return archive.entries()[hull[i]].sums.q_r; };
    const auto gain = [&](std::size_t i) {
        return without_redundancy(pool.empty_cover()) - without_redundancy(archive.entries()[hull[i]].sums);
    };
    const auto slope_after = [&](std::size_t i) {
        return (gain(i + 1) - gain(i)) / std::max(q_r(i + 1) - q_r(i), pool.resolution());
    };
    if (hull.size() < 2) {
        return tuning::first_weights;
    }
    const double whole_gain = std::abs(gain(hull.size() - 1));
    std::size_t first = 0;
    while (first + 2 < hull.size() && gain(first + 1) - gain(0) < tuning::lean_end_share * whole_gain) {
        ++first;
    }
    // The k_r transform ends the front about here. Where q_e_tilde stays positive it does not, so this must.
    const auto too_redundant = [&](std::size_t i) {
        return q_r(i) > (quality.k_max + tuning::past_the_fold / quality.alpha_k) * gain(i);
    };
    std::size_t last = first;
    while (last + 2 < hull.size() && gain(last + 1) < (1 - tuning::redundant_end_share) * whole_gain &&
           !too_redundant(last + 1)) {
        ++last;
    }
    return {slope_after(last) / (too_redundant(last + 1) ? tuning::folded_margin : tuning::weight_margin),
            slope_after(first) * tuning::weight_margin};
}

Weights random_weights(const Pool& pool, Random& random) {
    double scores = 0;
    double hits = 1;
    double non_hits = 1;
    for (PoolIndex term{0}; term < pool.size(); ++term) {
        scores += std::abs(pool[term].score);
        hits += pool[term].coverage.hits();
        non_hits += pool[term].coverage.non_hits();
    }
    const double hits_against_scores = random.within(tuning::any_w_u);
    const double all_gains = 1 + hits_against_scores;
    return {all_gains * random.within(tuning::any_w_r), hits_against_scores * scores / hits,
            all_gains * random.within(tuning::any_w_c) * scores / non_hits};
}

}  // namespace termcover
