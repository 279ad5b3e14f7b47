#pragma once

#include <string_view>

namespace termcover {

/// The release that results record, such as "1.2.0".
std::string_view library_version();

}  // namespace termcover
