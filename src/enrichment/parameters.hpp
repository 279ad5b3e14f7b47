#pragma once

#include "core/parameter.hpp"
#include "termcover/enrichment/enrichment.hpp"

namespace termcover {

/// Every numeric option. The result points into `options`.
Parameters parameters_of(CandidateOptions& options);

/// Throws an InputError that names the key of the first value outside its range.
void validate(CandidateOptions options);

}  // namespace termcover
