#pragma once

#include "search/archive.hpp"
#include "search/task.hpp"

namespace termcover {

/// The archive's covers scored from scratch, less any that the exact scores show to be dominated.
Front rescored_front(const Pool& pool, const Archive& archive);

}  // namespace termcover
