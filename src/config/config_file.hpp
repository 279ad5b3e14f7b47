#pragma once

#include <string>
#include <string_view>

#include "config/fields.hpp"

namespace termcover {

/// JSON that may hold comments. A syntax error or a repeated key is an InputError that names `source`.
Json parse_json(std::string_view text, const std::string& source);

/// Reads a whole config into the options behind `fields`. An error names `source`.
void apply_config(const Fields& fields, const Json& json, const Place& place, const std::string& source);

/// The JSON Schema of a config, given fields that point at default options.
std::string config_schema(const Fields& fields, std::string_view title);

/// Compact unless `indent` is given.
std::string json_text(const Json& json, int indent = -1);

}  // namespace termcover
