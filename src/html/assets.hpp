#pragma once

#include <string_view>

namespace termcover {

/// The content of a file in an assets folder, such as "page.css".
std::string_view asset(std::string_view name);

}  // namespace termcover
