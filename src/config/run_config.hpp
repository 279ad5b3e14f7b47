#pragma once

#include "config/fields.hpp"
#include "termcover/config/run_config.hpp"

namespace termcover {

inline constexpr int max_threads = 1024;

Fields fields_of(RunConfig& config);

/// The keys `out` and `threads`. They change no result, so they are not recorded.
Fields call_fields(std::filesystem::path& out, std::optional<std::size_t>& threads);

}  // namespace termcover
