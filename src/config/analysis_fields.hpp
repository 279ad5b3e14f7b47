#pragma once

#include "config/fields.hpp"
#include "termcover/pipeline/analysis.hpp"

namespace termcover {

/// The keys of the tests, the quality model and the search.
Fields fields_of(AnalysisOptions& options);

}  // namespace termcover
