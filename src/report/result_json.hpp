#pragma once

#include <string>
#include <string_view>

#include "report/findings.hpp"

namespace termcover {

inline constexpr int result_format = 1;

/// The text of result.json. `snapshot_checksum` ties it to the stored study, and is empty without one.
std::string result_json(const Findings& findings, std::string_view snapshot_checksum);

}  // namespace termcover
