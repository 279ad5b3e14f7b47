#include "load/config.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "config/config_file.hpp"
#include "formats/text_stream.hpp"
#include "termcover/core/error.hpp"
#include "termcover/hits/lists.hpp"

namespace termcover {
namespace {

constexpr std::size_t max_megabytes = 4;

std::optional<std::vector<std::string>> ids_in(const std::filesystem::path& file) {
    std::error_code no_path;
    return exists(file, no_path) && !is_directory(file) ? std::optional(read_id_list(file)) : std::nullopt;
}

}  // namespace

Place place_on_disk(const std::filesystem::path& folder, bool typed) {
    return {
        .folder = folder,
        .typed = typed,
        .record_path = [folder](const std::filesystem::path& path) { return relative_path(path, folder); },
        .read_ids = ids_in};
}

Json read_json(const std::filesystem::path& file) {
    std::string text;
    for (TextStream stream(file); stream.append_lines(text);) {
        if (text.size() > max_megabytes << 20) {
            throw InputError(file, fmt::format("this is no config, which has at most {} MB", max_megabytes));
        }
    }
    return parse_json(text, file);
}

void read_config(const Fields& fields, const std::filesystem::path& file) {
    read_config(fields, read_json(file), file);
}

void read_config(const Fields& fields, const Json& json, const std::filesystem::path& file) {
    apply_config(fields, json, place_on_disk(file.parent_path()), file);
}

void set_from_flag(const Fields& fields, std::string_view key, const std::vector<std::string>& texts) {
    object_value(fields).set(key, texts.size() == 1 ? Json(texts[0]) : Json(texts), place_on_disk({}, true));
}

void set_from_assignment(const Fields& fields, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(
            fmt::format(R"(a setting is KEY=VALUE, such as quality.w_r=0.5, but got "{}")", assignment));
    }
    const std::string key(assignment.substr(0, equals));
    const std::string_view text = assignment.substr(equals + 1);
    const bool is_json = text.find_first_of("[{\"") == 0;
    object_value(fields).set(key, is_json ? parse_json(text, key) : Json(text), place_on_disk({}, true));
}

std::string resolved_config(const Fields& fields, const std::filesystem::path& folder) {
    return json_text(object_value(fields).write(place_on_disk(folder)));
}

std::vector<std::filesystem::path> input_files(const Fields& fields) {
    std::vector<std::filesystem::path> files;
    object_value(fields).write({.record_path = [&](const std::filesystem::path& path) {
        return files.emplace_back(path).string();
    }});
    return files;
}

std::string relative_path(const std::filesystem::path& path, const std::filesystem::path& folder) {
    const auto whole = [](const std::filesystem::path& part) {
        return (std::filesystem::current_path() / part).lexically_normal();
    };
    return whole(path).lexically_proximate(whole(folder)).generic_string();
}

}  // namespace termcover
