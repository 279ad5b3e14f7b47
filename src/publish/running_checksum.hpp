#pragma once

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <string>
#include <string_view>

namespace termcover {

/// The checksum of bytes that come piece by piece.
class RunningChecksum {
public:
    RunningChecksum() { XXH3_64bits_reset(&state_); }

    void add(std::string_view bytes) { XXH3_64bits_update(&state_, bytes.data(), bytes.size()); }
    std::string text() const { return fmt::format("{:016x}", XXH3_64bits_digest(&state_)); }

private:
    XXH3_state_t state_{};
};

}  // namespace termcover
