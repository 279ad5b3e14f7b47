#pragma once

#include "core/parameter.hpp"
#include "termcover/figures/options.hpp"

namespace termcover {

Parameters parameters_of(FigureOptions& options);

}  // namespace termcover
