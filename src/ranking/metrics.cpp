#include "ranking/metrics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace termcover {
namespace {

/// `(metric - zero) / unit`, for the value and both bounds.
Metric rescaled(Metric metric, double unit, double zero = 0) {
    for (double* number : {&metric.value, &metric.best, &metric.worst}) {
        *number = (*number - zero) / unit;
    }
    return metric;
}

Metric positives_in_top(const Staircase& staircase, std::size_t k) {
    if (k == 0) {
        return {.undefined = undefined::empty_cutoff};
    }
    const auto past = std::partition_point(staircase.steps.begin(), staircase.steps.end(),
                                           [&](const Step& step) { return step.items_before < k; });
    if (past == staircase.steps.begin()) {
        return {.value = 0, .best = 0, .worst = 0, .cutoff = k};
    }
    const Step& step = *std::prev(past);
    const double taken = std::min<double>(k - step.items_before, step.items);
    const double before = step.positives_before;
    return {.value = before + taken * step.positives / step.items,
            .best = before + std::min<double>(taken, step.positives),
            .worst = before + std::max(0.0, taken - (step.items - step.positives)),
            .cutoff = k};
}

void add_cutoff_metrics(const Staircase& staircase, std::size_t k, std::vector<Metric>& metrics) {
    const Metric found = positives_in_top(staircase, k);
    const auto positives = static_cast<double>(staircase.positives);
    metrics.push_back(rescaled(found, k));
    metrics.push_back(rescaled(found, positives));
    metrics.push_back(rescaled(found, positives * k / staircase.items));
}

void add_areas(const Staircase& staircase, std::vector<Metric>& metrics) {
    const std::uint64_t negatives = staircase.items - staircase.positives;
    double precision_after = 0;
    double precision_before = 0;
    std::uint64_t pairs_won = 0;
    std::uint64_t pairs_tied = 0;
    for (const Step& step : staircase.steps) {
        const double weight = step.positives;
        precision_after += weight * (step.positives_before + weight) / (step.items_before + step.items);
        precision_before +=
            step.items_before == 0 ? weight : weight * step.positives_before / step.items_before;
        const std::uint64_t tied = step.items - step.positives;
        pairs_won += step.positives * (negatives - (step.items_before - step.positives_before) - tied);
        pairs_tied += step.positives * tied;
    }
    const auto positives = static_cast<double>(staircase.positives);
    const auto won = static_cast<double>(pairs_won);
    metrics.push_back({precision_after / positives});
    metrics.push_back({(precision_before + precision_after) / 2 / positives});
    metrics.push_back(rescaled({won + 0.5 * pairs_tied, won + pairs_tied, won}, positives * negatives));
}

void add_early_recognition(const Staircase& staircase, double alpha, std::vector<Metric>& metrics) {
    // Σ exp(-α·rank/N) over a run of ranks is a geometric series. Without its constant factor it is
    // decay(ranks before) · run(length), in which no exponent is positive, so nothing overflows.
    const double rate = alpha / staircase.items;
    const auto decay = [&](double ranks) { return std::exp(-rate * ranks); };
    const auto run = [&](double length) { return -std::expm1(-rate * length); };
    const double one_rank = run(1);
    Metric sum{0, 0, 0};
    for (const Step& step : staircase.steps) {
        const double start = decay(step.items_before);
        const bool alone = step.items == 1;
        const double first = start * (alone ? one_rank : run(step.positives));
        sum.value += alone ? first : start * run(step.items) * step.positives / step.items;
        sum.best += first;
        sum.worst += alone ? first : first * decay(step.items - step.positives);
    }
    const auto positives = static_cast<double>(staircase.positives);
    const double most = run(positives);
    const double least = most * decay(staircase.items - positives);
    metrics.push_back(rescaled(sum, positives / staircase.items * run(staircase.items)));
    Metric bedroc = rescaled(sum, most - least, least);
    for (double* number : {&bedroc.value, &bedroc.best, &bedroc.worst}) {
        *number = std::clamp(*number, 0.0, 1.0);
    }
    metrics.push_back(bedroc);
}

}  // namespace

std::size_t percent_of(double percent, std::size_t count, Rounding rounding) {
    constexpr auto whole = static_cast<std::uint64_t>(100 * steps_per_percent);
    const std::uint64_t scaled =
        static_cast<std::uint64_t>(std::llround(percent * steps_per_percent)) * count;
    return (rounding == Rounding::up ? scaled + whole - 1 : scaled) / whole;
}

std::string_view why_undefined(std::size_t positives, std::size_t items) {
    if (positives == 0) {
        return undefined::no_positives;
    }
    return positives == items ? undefined::no_negatives : "";
}

std::vector<std::string> metric_names(const RankingOptions& options) {
    std::vector<std::string> names;
    const auto add = [&](std::initializer_list<std::string_view> kinds, std::string_view parameter) {
        for (const std::string_view kind : kinds) {
            names.push_back(fmt::format("{}{}", kind, parameter));
        }
    };
    for (const double percent : options.percents) {
        add({"precision", "recall", "ef"}, fmt::format("@{}", percent));
    }
    for (const std::size_t count : options.counts) {
        add({"precision", "recall", "ef"}, fmt::format("@top{}", count));
    }
    add({"average_precision", "pr_auc_trapezoid", "roc_auc"}, "");
    for (const double alpha : options.alphas) {
        add({"rie", "bedroc"}, fmt::format("@{}", alpha));
    }
    return names;
}

std::vector<Metric> compute_metrics(const Staircase& staircase, const RankingOptions& options) {
    std::vector<Metric> metrics;
    if (const auto reason = why_undefined(staircase.positives, staircase.items); !reason.empty()) {
        metrics.assign(metric_names(options).size(), {.undefined = reason});
        return metrics;
    }
    for (const double percent : options.percents) {
        add_cutoff_metrics(staircase, percent_of(percent, staircase.items, options.rounding), metrics);
    }
    for (const std::size_t count : options.counts) {
        add_cutoff_metrics(staircase, std::min(count, staircase.items), metrics);
    }
    add_areas(staircase, metrics);
    for (const double alpha : options.alphas) {
        add_early_recognition(staircase, alpha, metrics);
    }
    assert(metrics.size() == metric_names(options).size());
    return metrics;
}

}  // namespace termcover
