#include "quality/gain.hpp"

#include <tbb/parallel_for_each.h>
#include <cassert>

#include <algorithm>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <functional>

#include "enrichment/by_term.hpp"
#include "termcover/stats/fisher.hpp"

namespace termcover {
namespace {

/// `evidence` moves this much of a term's price into the chance level of each experiment, so that weak
/// results in many experiments do not add up to a term.
constexpr double chance_margin = 2;

/// Σ α^(r-1) · x(r)^β, from the largest x to the smallest.
double discounted_sum(std::vector<double>& values, const QualityOptions& options) {
    boost::sort::pdqsort_branchless(values.begin(), values.end(), std::greater<>());
    double sum = 0;
    double discount = 1;
    for (const double value : values) {
        sum += discount * power(value, options.beta);
        discount *= options.discount();
    }
    return sum;
}

/// L by TermIndex: how well the experiments could see each tested term.
std::vector<double> term_relevance(const Study& study, const Enrichment& enrichment,
                                   const QualityOptions& options) {
    const FisherTest fisher(study.gene_count);
    std::vector<double> relevance(study.term_count());
    tbb::parallel_for_each(enrichment.tested, [&](TermIndex term) {
        const double log_p = fisher.log_tail(study.term_seen_count[term], study.term_gene_count[term],
                                             study.seen_gene_count, study.gene_count);
        relevance[term] =
            std::pow(std::max(-std::expm1(log_p), options.relevance_min), options.relevance_beta);
    });
    return relevance;
}

/// The lower median of the gains of some terms, of which there is at least one.
double median_gain(std::span<const TermIndex> terms, std::span<const double> gains) {
    assert(!terms.empty());
    std::vector<double> own(terms.size());
    std::ranges::transform(terms, own.begin(), [&](TermIndex term) { return gains[term]; });
    const auto lower_median = own.begin() + (std::ssize(own) - 1) / 2;
    std::ranges::nth_element(own, lower_median);
    return *lower_median;
}

/// The published gain of uniform p-values, from the expected order statistics of -ln p.
double gain_of_noise(std::size_t experiments, const QualityOptions& options) {
    std::vector<double> surprises;
    double harmonic_tail = 0;
    for (std::size_t rank = experiments; rank > 0; --rank) {
        harmonic_tail += 1 / static_cast<double>(rank);
        surprises.push_back(harmonic_tail);
    }
    return discounted_sum(surprises, options);
}

/// The "auto" price of a term: what the best of the tested terms gains by luck.
double automatic_price(const Enrichment& enrichment, std::span<const double> gains,
                       const QualityOptions& options) {
    if (enrichment.tested.empty()) {
        return 0;
    }
    const double luck = std::log(enrichment.tested.size());
    if (options.method == Method::evidence) {
        return power(std::max(0.0, luck - chance_margin), options.beta);
    }
    return power(luck, options.beta) + std::min(median_gain(enrichment.tested, gains),
                                                gain_of_noise(enrichment.experiments.size(), options));
}

/// Permutation tests cannot go below about 0.001, which may leave every significant term under the price that
/// exact p-values would have. The price is then half the gain of the best of them.
double price_for_scores(double usual, const Enrichment& enrichment, std::span<const double> gains) {
    double best = 0;
    for (const TermIndex term : enrichment.tested) {
        best = std::max(best, enrichment.significant[term] ? gains[term] : 0);
    }
    return best > 0 && best <= usual ? best / 2 : usual;
}

}  // namespace

double chance_surprise(std::size_t experiments) {
    return std::log(experiments) + chance_margin;
}

std::vector<double> term_gains(const Enrichment& enrichment, const QualityOptions& options) {
    const double chance =
        options.method == Method::evidence ? chance_surprise(enrichment.experiments.size()) : 0;
    std::vector<double> gains(enrichment.row_of.size());
    for_each_term(
        enrichment, [&](const TermTest& test) { return -test.log_p > chance; },
        [&](TermIndex term, std::vector<double>& values) {
            for (double& value : values) {
                value = -value - chance;
            }
            gains[term] = discounted_sum(values, options);
        });
    return gains;
}

TermValues term_values(const Study& study, const Enrichment& enrichment, const QualityOptions& options) {
    TermValues values{term_relevance(study, enrichment, options), term_gains(enrichment, options)};
    values.epsilon = options.epsilon ? *options.epsilon : automatic_price(enrichment, values.gains, options);
    if (!options.epsilon && study.from_scores && study.rankings.empty()) {
        values.epsilon = price_for_scores(values.epsilon, enrichment, values.gains);
    }
    return values;
}

}  // namespace termcover
