#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "config/fields.hpp"

namespace termcover {

/// The place of settings whose paths are files, relative to `folder`.
Place place_on_disk(const std::filesystem::path& folder = {}, bool typed = false);

Json read_json(const std::filesystem::path& file);

/// Reads a config file into the options behind `fields`.
void read_config(const Fields& fields, const std::filesystem::path& file);

/// The same for JSON that came from `file`.
void read_config(const Fields& fields, const Json& json, const std::filesystem::path& file);

/// Sets a key from the command line. Several texts are a list. Paths are relative to the working folder.
/// A key inside a list is set in each item, as in "hits.top", or in one, as in "hits[2].top".
void set_from_flag(const Fields& fields, std::string_view key, const std::vector<std::string>& texts);

/// The same for "KEY=VALUE", where a VALUE that starts with [, { or " is JSON.
void set_from_assignment(const Fields& fields, std::string_view assignment);

/// Every option as a valid config, with its paths relative to `folder`.
std::string resolved_config(const Fields& fields, const std::filesystem::path& folder);

/// The files that the options name.
std::vector<std::filesystem::path> input_files(const Fields& fields);

/// How `path` is written in a config that lies in `folder`.
std::string relative_path(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace termcover
