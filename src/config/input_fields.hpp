#pragma once

#include "config/fields.hpp"
#include "termcover/study/load.hpp"

namespace termcover {

/// The keys of a study's inputs.
Fields fields_of(StudyFiles& files);

}  // namespace termcover
