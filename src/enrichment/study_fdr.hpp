#pragma once

#include <vector>

#include "termcover/enrichment/enrichment.hpp"

namespace termcover {

/// By TermIndex: ln of each tested term's FDR over the whole study, and 0 for the other terms. Without it,
/// a study of many experiments would find some term in pure noise.
std::vector<double> log_study_wide_fdr(const Study& study, const Enrichment& enrichment);

}  // namespace termcover
