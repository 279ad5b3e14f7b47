#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace termcover {

/// Where an output folder keeps its manifest, its lock and its staged files.
inline constexpr std::string_view private_folder = ".termcover";

/// The files that termcover wrote into a folder.
struct Manifest {
    std::string marker;
    std::string kind;
    /// Names with their checksums. While one run replaces another, a name stands twice.
    std::set<std::pair<std::string, std::string>> files;

    bool operator==(const Manifest&) const = default;

    bool lists(const std::string& name) const;
    /// Whether the file is there, just as termcover wrote it.
    bool owns(const std::filesystem::path& folder, const std::string& name) const;
    std::string text() const;
};

/// Empty for a folder that has none.
Manifest read_manifest(const std::filesystem::path& folder);

/// The checksum of a file's bytes, if it can be read.
std::optional<std::string> file_checksum(const std::filesystem::path& file);
std::string text_checksum(std::string_view text);

/// Whether `name` stays inside a folder, and out of its private part.
bool is_result_name(const std::string& name);

}  // namespace termcover
