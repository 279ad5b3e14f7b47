#pragma once

#include "core/parameter.hpp"
#include "termcover/search/search.hpp"

namespace termcover {

/// Every numeric option. The result points into `options`.
Parameters parameters_of(SearchOptions& options);

/// Throws an InputError that names the key of the first value outside its range.
void validate(SearchOptions options);

}  // namespace termcover
