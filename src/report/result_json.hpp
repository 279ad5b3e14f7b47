#pragma once

#include <string>
#include <string_view>

#include "report/findings.hpp"

namespace termcover {

inline constexpr int result_format = 2;

/// What a result records of an input's path, since the folders differ from one machine to another.
inline std::string file_name_of(const InputFile& file) {
    return file.path.substr(file.path.rfind('/') + 1);
}

/// The text of result.json. `snapshot_checksum` ties it to the stored study, and is empty without one.
std::string result_json(const Findings& findings, std::string_view snapshot_checksum);

}  // namespace termcover
