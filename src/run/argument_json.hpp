#pragma once

#include "config/fields.hpp"
#include "termcover/run/arguments.hpp"

namespace termcover {

/// The value of the config's `key`. Each table goes into `tables`, under the name that the JSON gives it.
Json argument_json(Argument argument, const std::string& key, NamedTables& tables);

}  // namespace termcover
