#pragma once

#include "config/fields.hpp"
#include "termcover/figures/options.hpp"

namespace termcover {

/// The keys under `figure`.
Fields fields_of(FigureOptions& options);

}  // namespace termcover
