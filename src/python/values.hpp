#pragma once

#include <pybind11/pybind11.h>

#include <vector>

#include "termcover/run/arguments.hpp"

// A column crosses as (name, type, data). The data of text is a list of str and None, and that of the other
// types is the bytes of float64 values. termcover/_values.py is the other side.

namespace termcover::python {

/// From pairs of a name and None, ("vector", column), ("table", columns), ("list", pairs) or loaded terms.
std::vector<Argument> to_arguments(const pybind11::list& pairs);

pybind11::list to_columns(const Table& table);

/// Bytes that are not UTF-8, as in a message that was cut inside a letter, are replaced.
pybind11::str to_text(std::string_view text);

}  // namespace termcover::python
