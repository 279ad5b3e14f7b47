#pragma once

#include "termcover/enrichment/enrichment.hpp"

namespace termcover {

/// The overlap over what chance would give. It is NaN for a study of scores, and without hits or entities.
double fold_enrichment(const Study& study, ExperimentIndex experiment, const TermTest& test);

/// The overlap's distance from its hypergeometric mean, in standard deviations.
double z_score(const Study& study, ExperimentIndex experiment, const TermTest& test);

}  // namespace termcover
