#pragma once

#include <span>
#include <vector>

#include "termcover/enrichment/enrichment.hpp"
#include "termcover/quality/cover.hpp"

namespace termcover {

/// By TermIndex: each tested term's discounted surprise over all experiments. It is 0 for the other terms.
std::vector<double> term_gains(const Enrichment& enrichment, const QualityOptions& options);

/// The "auto" price of a term: what the best of the tested terms gains by luck.
double automatic_price(const Enrichment& enrichment, std::span<const double> gains,
                       const QualityOptions& options);

}  // namespace termcover
