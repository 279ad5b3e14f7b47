#pragma once

#include <string>
#include <string_view>

#include "termcover/pipeline/analysis.hpp"

namespace termcover {

inline constexpr const char* snapshot_name = "study.bin";

/// What is needed to repeat the tests of a run without its input files.
struct Snapshot {
    AnalysisOptions options;
    Study study;  ///< Its collection has the genes only of the terms on the front.
};

/// The same analysis always gives the same bytes.
std::string encode_snapshot(const Analysis& analysis);

/// Bytes that are not a whole, consistent snapshot are an InputError.
Snapshot decode_snapshot(std::string_view bytes);

}  // namespace termcover
