#pragma once

#include "termcover/enrichment/enrichment.hpp"

namespace termcover {

/// Completes stored tests with `row_of` and, in a study of hits, each experiment's `of_row`: a term has the
/// test of its size and overlap. Tests that do not fit the study are an InputError.
void link_tests(const Study& study, Enrichment& enrichment);

}  // namespace termcover
