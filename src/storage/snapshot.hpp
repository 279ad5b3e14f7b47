#pragma once

#include <string>
#include <string_view>

#include "termcover/report/cover_result.hpp"

// study.bin holds all that a run computed, so that no later change of a rule can alter a stored result.

namespace termcover {

inline constexpr const char* snapshot_name = "study.bin";

std::string encode_snapshot(const CoverResult& result);

/// Bytes that are not a whole, consistent snapshot are an InputError. Format 1 kept its covers in
/// result.json, and needs that text too.
CoverResult decode_snapshot(std::string_view bytes, std::string_view result_json = {});

}  // namespace termcover
