#pragma once

#include "core/parameter.hpp"
#include "termcover/report/report.hpp"

namespace termcover {

/// Every numeric option of a report. The result points into `options`.
Parameters parameters_of(ReportOptions& options);

}  // namespace termcover
