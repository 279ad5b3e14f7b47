#pragma once

#include "config/fields.hpp"
#include "termcover/report/report.hpp"

namespace termcover {

/// The keys under `report`.
Fields fields_of(ReportOptions& options);

}  // namespace termcover
