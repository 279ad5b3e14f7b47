#pragma once

#include <cpp11/list.hpp>
#include <string>
#include <vector>

#include "termcover/run/arguments.hpp"

// Copies between R's values and the library's.

namespace termcover::r {

/// The items of a list that R/arguments.R has made plain: NULL, atomic vectors, data frames of those, lists,
/// and loaded terms.
std::vector<Argument> arguments_of(const cpp11::list& list);

cpp11::sexp data_frame_of(const Table& table);

cpp11::sexp texts_of(const std::vector<std::string>& texts);

}  // namespace termcover::r
