#pragma once

#include <absl/strings/str_replace.h>

#include <string>

namespace termcover {

/// `text` as one word for a POSIX shell. It is quoted only if it has to be.
inline std::string shell_word(const std::string& text) {
    constexpr const char* plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-+=/:,";
    if (!text.empty() && text.find_first_not_of(plain) == std::string::npos) {
        return text;
    }
    return "'" + absl::StrReplaceAll(text, {{"'", R"('\'')"}}) + "'";
}

}  // namespace termcover
