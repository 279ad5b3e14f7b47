#pragma once

#include "core/parameter.hpp"
#include "termcover/report/options.hpp"

namespace termcover {

/// Every numeric option of a report. The result points into `options`.
Parameters parameters_of(ReportOptions& options);

}  // namespace termcover
