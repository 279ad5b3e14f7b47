#pragma once

#include <cmath>

#include "termcover/quality/model.hpp"

namespace termcover {

/// std::pow, but quick for the usual exponent of 1.
inline double power(double base, double exponent) {
    return exponent == 1 ? base : std::pow(base, exponent);
}

/// The -ln p that `evidence` puts down to chance: a little more than the best of this many experiments gives.
double chance_surprise(std::size_t experiments);

/// By TermIndex: each tested term's discounted evidence over all experiments. `options` are resolved.
std::vector<double> term_gains(const Enrichment& enrichment, const QualityOptions& options);

/// The relevance and gain of each tested term, and the price. `options` are resolved.
TermValues term_values(const Study& study, const Enrichment& enrichment, const QualityOptions& options);

}  // namespace termcover
