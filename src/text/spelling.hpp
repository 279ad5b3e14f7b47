#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// Names that people spell in several ways.

namespace termcover {

/// In Unicode's composed form. macOS writes "é" as two characters in a file's name, and most programs as one.
std::string composed(std::string_view text);

/// Equal for names that look alike but for letter case, the kind of space, or a symbol such as the micro
/// sign.
std::string appearance(std::string_view text);

/// The fewest letters to add, remove or replace. `b` is in lower case, and `a` in any.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// The column that `typed` misspells or abbreviates, or null.
const std::string* nearest_column(std::string_view typed, const std::vector<std::string>& columns);

}  // namespace termcover
