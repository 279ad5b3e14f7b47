#pragma once

#include "core/parameter.hpp"
#include "termcover/quality/cover.hpp"

namespace termcover {

/// Every numeric option. The result points into `options`.
Parameters parameters_of(QualityOptions& options);

/// Throws an InputError that names the key of the first value outside its range.
void validate(QualityOptions options);

}  // namespace termcover
