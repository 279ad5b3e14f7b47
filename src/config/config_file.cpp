#include "config/config_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "termcover/core/error.hpp"
#include "text/cells.hpp"

namespace termcover {
namespace {

constexpr int max_depth = 32;

/// The JSON parser's message without its error code and position, which mean nothing to a user.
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

/// Keeps a schema short: where an object's schema comes again, it becomes a reference to the first.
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

Json parse_json(std::string_view text, const std::string& source) {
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

void apply_config(const Fields& fields, const Json& json, const Place& place, const std::string& source) {
    try {
        Preamble().before(fields).read(json, place);
    } catch (const InputError& error) {
        throw InputError(source, error.what()).advise(error.key());
    }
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

}  // namespace termcover
