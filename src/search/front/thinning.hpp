#pragma once

#include <cstddef>

#include "search/front/archive.hpp"
#include "search/task.hpp"

namespace termcover {

/// Removes the most crowded covers until at most `size` are left. The optimum stays and, with two objectives,
/// so does the best cover for each of many weights of redundancy.
void thin(Archive& archive, const Pool& pool, std::size_t size);

/// Thins to the size of front that is asked for, or to less where the covers are unusually long.
void thin_to_front(Archive& archive, const Task& task);

/// Thins an archive that has grown to several times the size of the front that is asked for.
void keep_small(Archive& archive, const Task& task);

}  // namespace termcover
