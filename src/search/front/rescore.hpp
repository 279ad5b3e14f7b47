#pragma once

#include <vector>

#include "search/front/archive.hpp"
#include "search/task.hpp"

namespace termcover {

/// A cover scored from scratch, with its strongest term first.
Cover rescored(const Pool& pool, Selection selection);

/// The archive's covers scored from scratch, less any that the exact scores show to be dominated. After a
/// request to stop, a front of long covers keeps only its optimum and a sample.
Front rescored_front(const Task& task, const Archive& archive);

}  // namespace termcover
