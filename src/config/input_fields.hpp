#pragma once

#include "config/fields.hpp"
#include "termcover/study/load.hpp"

namespace termcover {

/// The keys terms, observed, hits, backgrounds, scores and universe.
Fields fields_of(StudyFiles& files);

}  // namespace termcover
