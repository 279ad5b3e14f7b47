#pragma once

#include "config/fields.hpp"
#include "termcover/report/options.hpp"

namespace termcover {

/// The keys under `report` and `figure`.
Fields fields_of(ReportOptions& options);

}  // namespace termcover
