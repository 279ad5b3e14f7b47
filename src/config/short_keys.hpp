#pragma once

#include <string>
#include <string_view>

#include "config/fields.hpp"

// Flags and the arguments of Python and R name a key without its section.

namespace termcover {

inline std::string_view last_name(std::string_view key) {
    return key.substr(key.rfind('.') + 1);
}

/// Whether this key holds a study's experiments: "hits", "ranks" or "scores". A study has one of them.
bool is_main_input(std::string_view key);

/// The one of them that the options behind `fields` have, or else "hits".
std::string main_input(const Fields& fields);

/// The key that `name` stands for, by the first rule that fits:
/// 1. It is a key or a section: "max_terms", "quality.w_r", "quality".
/// 2. It is one with "_" in place of the dot: "terms_organism".
/// 3. It is a key of the main input: "where" for "hits.where".
/// 4. Only one section has it: "w_r".
/// Any other name is an InputError that suggests a key.
std::string full_key(const Fields& fields, std::string_view name, std::string_view main_input);

/// The shortest name that stands for `key`. It has no dot.
std::string short_key(const Fields& fields, std::string_view key);

}  // namespace termcover
