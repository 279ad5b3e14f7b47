#pragma once

#include <map>

#include "support/scratch.hpp"

namespace termcover::testing {

using Contents = std::map<std::string, std::string>;

/// The files that a user sees in an output folder, by their relative names.
inline Contents contents_of(const std::filesystem::path& folder) {
    Contents contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::string name = entry.path().lexically_relative(folder);
        if (entry.is_regular_file() && name.find(".termcover/") == std::string::npos) {
            contents[name] = read_whole(entry.path());
        }
    }
    return contents;
}

/// 2 in a tidy output folder: the lock and the manifest.
inline std::ptrdiff_t private_entries(const std::filesystem::path& folder) {
    return std::distance(std::filesystem::directory_iterator(folder / ".termcover"), {});
}

}  // namespace termcover::testing
