#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

bool is_digits(std::string_view text);

/// Without the spaces around it, the non-breaking and zero-width ones too.
std::string_view trimmed(std::string_view text);

std::string lower_case(std::string_view text);

/// The first few, for a message: "a", "b" and 3 more.
std::string quoted_list(const std::vector<std::string>& items, std::size_t most = 12);

/// The extension in lower case and the name before it, both without a final ".gz".
std::string extension_of(const std::string& file);
std::string stem_of(const std::string& file);

}  // namespace termcover
