#pragma once

#include <string_view>

#include "storage/codec.hpp"
#include "termcover/report/cover_result.hpp"

namespace termcover {

/// Opens a result of release 0.1.0, from the rest of its study.bin and its result.json. The covers and their
/// figures are the stored ones. The tests were not stored, and are repeated under that release's rules.
CoverResult migrate_format_1(Decoder& code, std::string_view result_json);

}  // namespace termcover
