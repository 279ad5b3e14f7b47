#pragma once

#include "core/parameter.hpp"
#include "termcover/pipeline/analysis.hpp"

namespace termcover {

/// Every numeric option of an analysis. The result points into `options`.
Parameters parameters_of(AnalysisOptions& options);

}  // namespace termcover
