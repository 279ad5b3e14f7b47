#pragma once

#include <vector>

#include "termcover/enrichment/enrichment.hpp"

namespace termcover {

/// L by TermIndex: how well the experiments could see each tested term. It is 0 for the other terms.
std::vector<double> term_relevance(const Study& study, const Enrichment& enrichment, double floor,
                                   double exponent);

}  // namespace termcover
