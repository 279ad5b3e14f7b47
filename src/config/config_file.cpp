#include "config/config_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "formats/text_stream.hpp"
#include "termcover/core/error.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr int max_depth = 32;
constexpr std::size_t max_megabytes = 4;

/// The library's message, less its own code and position.
std::string reason(const Json::exception& error) {
    const std::string message = error.what();
    const std::size_t dash = message.find(" - ");
    return message.substr(dash == std::string::npos ? message.find("] ") + 2 : dash + 3, 200);
}

/// The keys that any config file may have.
struct Preamble {
    std::string schema;
    std::size_t format = 1;

    Value before(const Fields& fields) {
        return object_value(
            Fields{{"$schema", text_value(schema), "The JSON Schema of this file, for editors"},
                   {"format", number_value(&format, between(1, 1)), "The version of this format"}} +
            fields);
    }
};

/// Each repeat of an object's schema becomes a reference to its first place.
void share_repeats(Json& schema, const Json::json_pointer& place,
                   std::map<std::string, std::string>& places) {
    if (schema.contains("properties")) {
        const auto [first, is_new] = places.try_emplace(schema.dump(), "#" + place.to_string());
        if (!is_new) {
            schema = {{"$ref", first->second}};
            return;
        }
    }
    if (schema.is_structured()) {
        for (const auto& item : schema.items()) {
            share_repeats(item.value(), place / item.key(), places);
        }
    }
}

}  // namespace

Json parse_json(std::string_view text, const std::filesystem::path& source) {
    std::vector<std::set<std::string>> open_objects;
    const auto watch = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth > max_depth) {
            throw InputError(source,
                             fmt::format("lists and objects are nested more than {} deep", max_depth));
        }
        if (event == Json::parse_event_t::object_start) {
            open_objects.emplace_back();
        } else if (event == Json::parse_event_t::object_end) {
            open_objects.pop_back();
        } else if (event == Json::parse_event_t::key &&
                   !open_objects.back().insert(parsed.get<std::string>()).second) {
            throw InputError(source, fmt::format("the key {} is given twice; keep one", json_text(parsed)));
        }
        return true;
    };
    try {
        return Json::parse(text.begin(), text.end(), watch, true, true);
    } catch (const Json::parse_error& error) {
        const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
        const std::string_view before = trimmed(text.substr(0, error.byte - 1));
        const bool after_comma = before.ends_with(',') && error.byte <= text.size() &&
                                 (text[error.byte - 1] == '}' || text[error.byte - 1] == ']');
        throw InputError(source, line,
                         "this is not valid JSON: " +
                             (after_comma ? "remove the comma before the closing bracket" : reason(error)));
    } catch (const Json::exception& error) {
        throw InputError(source, reason(error));
    }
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
    try {
        Preamble().before(fields).read(json, {.folder = file.parent_path()});
    } catch (const InputError& error) {
        throw InputError(file, error.what());
    }
}

void set_from_flag(const Fields& fields, std::string_view key, const std::vector<std::string>& texts) {
    object_value(fields).set(key, texts.size() == 1 ? Json(texts[0]) : Json(texts), {.typed = true});
}

void set_from_assignment(const Fields& fields, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        throw InputError(
            fmt::format(R"(--set takes KEY=VALUE, such as quality.w_r=0.5, but got "{}")", assignment));
    }
    const std::string_view key = assignment.substr(0, equals);
    const std::string_view text = assignment.substr(equals + 1);
    const bool is_json = text.find_first_of("[{\"") == 0;
    object_value(fields).set(key, is_json ? parse_json(text, fmt::format("--set {}", key)) : Json(text),
                             {.typed = true});
}

std::string resolved_config(const Fields& fields, const std::filesystem::path& folder) {
    return json_text(object_value(fields).write({.folder = folder}));
}

std::vector<std::filesystem::path> input_files(const Fields& fields) {
    std::vector<std::filesystem::path> files;
    object_value(fields).write({.files = &files});
    return files;
}

std::string config_schema(const Fields& fields, std::string_view title) {
    Json schema{
        {"$schema", "http://json-schema.org/draft-07/schema#"}, {"title", title}, {"allowComments", true}};
    schema.update(Preamble().before(fields).schema());
    std::map<std::string, std::string> places;
    share_repeats(schema, Json::json_pointer(), places);
    return json_text(schema, 2) + "\n";
}

std::string json_text(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

std::string relative_path(const std::filesystem::path& path, const std::filesystem::path& folder) {
    const auto whole = [](const std::filesystem::path& part) {
        return (std::filesystem::current_path() / part).lexically_normal();
    };
    return whole(path).lexically_proximate(whole(folder)).generic_string();
}

}  // namespace termcover
