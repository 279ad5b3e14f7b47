#include "ranking/intervals.hpp"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "ranking/sorting.hpp"

namespace termcover {
namespace {

constexpr std::array averaged{&Metric::value, &Metric::best, &Metric::worst};

void set_interval(Metric& metric, std::vector<double> resamples, double confidence) {
    if (!metric.undefined.empty()) {
        return;
    }
    std::erase_if(resamples, [](double value) { return std::isnan(value); });
    sort_descending(resamples);
    metric.low = quantile(resamples, (1 + confidence) / 2);
    metric.high = quantile(resamples, (1 - confidence) / 2);
}

}  // namespace

void MeanEstimates::add(const Estimates& dataset) {
    if (counts_.empty()) {
        const std::size_t metrics = dataset.metrics.front().size();
        counts_.assign(dataset.metrics.size(), std::vector<std::size_t>(metrics));
        sums_.metrics.assign(dataset.metrics.size(), std::vector(metrics, Metric{0, 0, 0}));
        for (const auto& resamples : dataset.resamples) {
            sums_.resamples.emplace_back(metrics, std::vector<double>(resamples.front().size()));
        }
    }
    for (std::size_t scorer = 0; scorer < counts_.size(); ++scorer) {
        for (std::size_t metric = 0; metric < counts_[scorer].size(); ++metric) {
            if (!dataset.metrics[scorer][metric].undefined.empty()) {
                continue;
            }
            ++counts_[scorer][metric];
            for (const auto member : averaged) {
                sums_.metrics[scorer][metric].*member += dataset.metrics[scorer][metric].*member;
            }
            if (!dataset.resamples.empty()) {
                std::vector<double>& sums = sums_.resamples[scorer][metric];
                std::ranges::transform(sums, dataset.resamples[scorer][metric], sums.begin(), std::plus<>());
            }
        }
    }
}

Estimates MeanEstimates::take() {
    for (std::size_t scorer = 0; scorer < counts_.size(); ++scorer) {
        for (std::size_t metric = 0; metric < counts_[scorer].size(); ++metric) {
            const std::size_t count = counts_[scorer][metric];
            const auto divide = [&](double& sum) { sum = count == 0 ? no_value : sum / count; };
            Metric& mean = sums_.metrics[scorer][metric];
            mean.undefined = count == 0 ? undefined::everywhere : "";
            for (const auto member : averaged) {
                divide(mean.*member);
            }
            if (!sums_.resamples.empty()) {
                std::ranges::for_each(sums_.resamples[scorer][metric], divide);
            }
        }
    }
    return std::move(sums_);
}

Difference subtract(const std::vector<std::vector<Metric>>& metrics, std::size_t scorer,
                    std::size_t against) {
    Difference pair{scorer, against};
    for (std::size_t metric = 0; metric < metrics[scorer].size(); ++metric) {
        const Metric& one = metrics[scorer][metric];
        const Metric& other = metrics[against][metric];
        pair.against_values.push_back(other.value);
        pair.metrics.push_back({.value = one.value - other.value,
                                .undefined = one.undefined.empty() ? other.undefined : one.undefined});
    }
    return pair;
}

std::vector<Difference> add_intervals(Estimates& estimates, double confidence) {
    const Resamples& resamples = estimates.resamples;
    std::vector<Difference> differences;
    for (std::size_t scorer = 0; scorer < resamples.size(); ++scorer) {
        for (std::size_t metric = 0; metric < resamples[scorer].size(); ++metric) {
            set_interval(estimates.metrics[scorer][metric], resamples[scorer][metric], confidence);
        }
        for (std::size_t against = 0; against < scorer; ++against) {
            differences.push_back(subtract(estimates.metrics, scorer, against));
        }
    }
    tbb::parallel_for_each(differences, [&](Difference& pair) {
        for (std::size_t metric = 0; metric < resamples[pair.scorer].size(); ++metric) {
            std::vector<double> gaps = resamples[pair.scorer][metric];
            std::transform(gaps.begin(), gaps.end(), resamples[pair.against][metric].begin(), gaps.begin(),
                           std::minus<>());
            set_interval(pair.metrics[metric], std::move(gaps), confidence);
        }
    });
    return differences;
}

}  // namespace termcover
