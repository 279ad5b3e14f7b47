#include "ranking/staircase.hpp"

#include <tbb/parallel_invoke.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>

#include "ranking/sorting.hpp"

namespace termcover {

double SortedScores::at(std::size_t position) const {
    assert(position < size());
    // Find how many of the `position` items ahead are positives.
    std::size_t low = position - std::min(position, negatives.size());
    std::size_t high = std::min(position, positives.size());
    while (low < high) {
        const std::size_t middle = (low + high) / 2;
        if (positives[middle] > negatives[position - middle - 1]) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return std::max(low < positives.size() ? positives[low] : no_score,
                    position - low < negatives.size() ? negatives[position - low] : no_score);
}

std::size_t count_at_least(std::span<const double> descending, double threshold) {
    return std::upper_bound(descending.begin(), descending.end(), threshold, std::greater<>()) -
           descending.begin();
}

std::span<const double> scored_part(std::span<const double> descending) {
    return descending.first(count_at_least(descending, std::numeric_limits<double>::lowest()));
}

std::span<const double> finite_part(std::span<const double> descending) {
    return descending.first(count_at_least(descending, std::nextafter(-infinite_score, 0)))
        .subspan(count_at_least(descending, infinite_score));
}

SortedScores sort_scores(std::span<const double> scores, std::span<const std::uint8_t> labels,
                         Unscored unscored) {
    const auto collect = [&](std::uint8_t label, std::vector<double>& list) {
        // The spare place lets the loop write every score and keep only some, with no branch.
        list.resize(std::count(labels.begin(), labels.end(), label) + 1);
        std::size_t kept = 0;
        for (std::size_t item = 0; item < scores.size(); ++item) {
            list[kept] = scores[item];
            kept += labels[item] == label ? 1 : 0;
        }
        list.pop_back();
        sort_descending(list);
        if (unscored == Unscored::drop) {
            list.resize(scored_part(list).size());
        }
    };
    SortedScores sorted;
    tbb::parallel_invoke([&] { collect(1, sorted.positives); }, [&] { collect(0, sorted.negatives); });
    return sorted;
}

Staircase make_staircase(const SortedScores& sorted) {
    assert(std::ranges::is_sorted(sorted.positives, std::greater()) &&
           std::ranges::is_sorted(sorted.negatives, std::greater()));
    Staircase staircase{{}, sorted.size(), sorted.positives.size()};
    staircase.steps.reserve(sorted.positives.size());
    std::uint32_t positives = 0;
    std::uint32_t negatives = 0;
    while (positives < sorted.positives.size()) {
        const double score = sorted.positives[positives];
        while (negatives < sorted.negatives.size() && sorted.negatives[negatives] > score) {
            ++negatives;
        }
        Step step{positives + negatives, positives};
        while (negatives < sorted.negatives.size() && sorted.negatives[negatives] == score) {
            ++negatives;
        }
        while (positives < sorted.positives.size() && sorted.positives[positives] == score) {
            ++positives;
        }
        step.items = positives + negatives - step.items_before;
        step.positives = positives - step.positives_before;
        staircase.steps.push_back(step);
    }
    return staircase;
}

std::vector<CurvePoint> trace_curve(const Staircase& staircase, const SortedScores& sorted) {
    constexpr std::size_t resolution = 500;
    const bool keep_all = staircase.steps.size() <= resolution;
    std::vector<CurvePoint> curve;
    CurvePoint last;
    const auto add = [&](std::size_t items, std::size_t positives) {
        if (items > last.items) {
            last = {sorted.at(items - 1), items, positives};
            curve.push_back(last);
        }
    };
    for (const Step& step : staircase.steps) {
        const std::size_t items = step.items_before + step.items;
        const std::size_t positives = step.positives_before + step.positives;
        // A step is kept when it can be seen on an axis of recall, of items, or of their logarithm.
        if (keep_all || positives == staircase.positives ||
            (positives - last.positives) * resolution >= staircase.positives ||
            (items - last.items) * resolution >= staircase.items || (items - last.items) * 20 >= items) {
            add(step.items_before, step.positives_before);
            add(items, positives);
        }
    }
    add(staircase.items, staircase.positives);
    return curve;
}

}  // namespace termcover
