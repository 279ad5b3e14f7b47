#include "ranking/intervals.hpp"

#include <tbb/parallel_for_each.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "ranking/sorting.hpp"

namespace termcover {
namespace {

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

Estimates average(std::span<const Estimates> datasets) {
    Estimates mean = datasets.front();
    for (std::size_t scorer = 0; scorer < mean.metrics.size(); ++scorer) {
        for (std::size_t metric = 0; metric < mean.metrics[scorer].size(); ++metric) {
            std::vector<const Estimates*> defined;
            for (const Estimates& dataset : datasets) {
                if (dataset.metrics[scorer][metric].undefined.empty()) {
                    defined.push_back(&dataset);
                }
            }
            const auto mean_of = [&](const auto& number) {
                double sum = 0;
                for (const Estimates* dataset : defined) {
                    sum += number(*dataset);
                }
                return defined.empty() ? no_value : sum / static_cast<double>(defined.size());
            };
            Metric& result = mean.metrics[scorer][metric];
            result = {.undefined = defined.empty() ? "undefined in every data set" : ""};
            for (const auto member : {&Metric::value, &Metric::best, &Metric::worst}) {
                result.*member =
                    mean_of([&](const Estimates& one) { return one.metrics[scorer][metric].*member; });
            }
            const std::size_t rounds = mean.resamples.empty() ? 0 : mean.resamples[scorer][metric].size();
            for (std::size_t round = 0; round < rounds; ++round) {
                mean.resamples[scorer][metric][round] =
                    mean_of([&](const Estimates& one) { return one.resamples[scorer][metric][round]; });
            }
        }
    }
    return mean;
}

std::vector<Difference> add_intervals(Estimates& estimates, double confidence) {
    const Resamples& resamples = estimates.resamples;
    std::vector<Difference> differences;
    for (std::size_t scorer = 0; scorer < resamples.size(); ++scorer) {
        for (std::size_t metric = 0; metric < resamples[scorer].size(); ++metric) {
            set_interval(estimates.metrics[scorer][metric], resamples[scorer][metric], confidence);
        }
        for (std::size_t against = 0; against < scorer; ++against) {
            differences.push_back({scorer, against});
        }
    }
    tbb::parallel_for_each(differences, [&](Difference& pair) {
        for (std::size_t metric = 0; metric < resamples[pair.scorer].size(); ++metric) {
            const Metric& one = estimates.metrics[pair.scorer][metric];
            const Metric& other = estimates.metrics[pair.against][metric];
            pair.metrics.push_back({.value = one.value - other.value,
                                    .undefined = one.undefined.empty() ? other.undefined : one.undefined});
            std::vector<double> gaps = resamples[pair.scorer][metric];
            std::transform(gaps.begin(), gaps.end(), resamples[pair.against][metric].begin(), gaps.begin(),
                           std::minus<>());
            set_interval(pair.metrics.back(), std::move(gaps), confidence);
        }
    });
    return differences;
}

}  // namespace termcover
