#include "publish/manifest.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <fstream>

#include "publish/running_checksum.hpp"

namespace termcover {
namespace {

constexpr std::string_view heading = "termcover manifest 1";

}  // namespace

bool Manifest::lists(const std::string& name) const {
    const auto entry = files.lower_bound({name, ""});
    return entry != files.end() && entry->first == name;
}

bool Manifest::owns(const std::filesystem::path& folder, const std::string& name) const {
    std::error_code unreadable;
    return lists(name) && is_regular_file(symlink_status(folder / name, unreadable)) &&
           files.contains({name, file_checksum(folder / name).value_or("")});
}

std::string Manifest::text() const {
    std::string lines = fmt::format("{}\n{}\t{}\n", heading, marker, kind);
    for (const auto& [name, checksum] : files) {
        lines += fmt::format("{}\t{}\n", checksum, name);
    }
    return lines;
}

Manifest read_manifest(const std::filesystem::path& folder) {
    Manifest manifest;
    std::ifstream stream(folder / private_folder / "manifest");
    if (std::string first; std::getline(stream, first) && first == heading) {
        std::getline(std::getline(stream, manifest.marker, '\t'), manifest.kind);
        for (std::string checksum, name;
             std::getline(stream, checksum, '\t') && std::getline(stream, name);) {
            if (is_result_name(name)) {
                manifest.files.emplace(name, checksum);
            }
        }
    }
    return manifest;
}

std::optional<std::string> file_checksum(const std::filesystem::path& file) {
    std::ifstream stream(file, std::ios::binary);
    RunningChecksum checksum;
    std::array<char, 1 << 16> block;
    while (stream.read(block.data(), block.size()).gcount() > 0) {
        checksum.add({block.data(), static_cast<std::size_t>(stream.gcount())});
    }
    return stream.eof() ? std::optional(checksum.text()) : std::nullopt;
}

std::string text_checksum(std::string_view text) {
    return fmt::format("{:016x}", XXH3_64bits(text.data(), text.size()));
}

bool is_result_name(const std::string& name) {
    const std::filesystem::path path = name;
    return path.is_relative() && path.has_filename() && name.find('\n') == std::string::npos &&
           std::none_of(path.begin(), path.end(), [](const std::filesystem::path& part) {
               return part == "." || part == ".." || part == private_folder;
           });
}

}  // namespace termcover
