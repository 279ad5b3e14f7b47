// The plain values: text, switches, paths, numbers and choices.

#include <absl/strings/match.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "config/config_file.hpp"
#include "config/fields.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

/// A schema that does not depend on the value.
std::function<Json()> fixed(Json schema) {
    return [schema = std::move(schema)] { return schema; };
}

std::string read_text(const Json& json, const Place& place) {
    // A column, a sheet or an organism may be given by its number, which R holds as a double.
    if (json.is_number() && std::trunc(json.get<double>()) == json.get<double>()) {
        return fmt::format("{}", json.get<double>());
    }
    if (!json.is_string()) {
        place.refuse("text in double quotes", json);
    }
    return json.get<std::string>();
}

/// The command line gives only text. This reads it as a number, a switch or null, if it spells one.
Json spelled(const Json& json, const Place& place) {
    if (!place.typed || !json.is_string()) {
        return json;
    }
    const auto& text = json.get_ref<const std::string&>();
    const Json parsed = Json::parse(text.starts_with('.') ? "0" + text : text, nullptr, false);
    return parsed.is_discarded() ? json : parsed;
}

template <class Number>
Value plain_number(Number& number, Range range) {
    static constexpr bool whole = std::is_integral_v<Number>;
    Json schema{{"type", whole ? "integer" : "number"},
                {range.excludes_low ? "exclusiveMinimum" : "minimum", range.low}};
    if (range.high < Range{}.high) {
        schema["maximum"] = range.high;
    }
    return {
        .read =
            [&number, range](const Json& given, const Place& place) {
                const Json json = spelled(given, place);
                if (!json.is_number() || (whole && std::trunc(json.get<double>()) != json.get<double>())) {
                    place.refuse(whole ? "a whole number" : "a number", json);
                }
                double value = json.get<double>();
                check_ranges({{place.key, &value, range, {}}});
                number = static_cast<Number>(value);
            },
        .write = [&number](const Place&) { return Json(number); },
        .schema = fixed(schema)};
}

template <class Number>
Value plain_number(std::optional<Number>& number, Range range) {
    return optional_value(number, [range](Number& held) { return plain_number(held, range); });
}

}  // namespace

Place Place::inside(std::string_view name) const {
    Place inner = *this;
    inner.key = key.empty() ? std::string(name) : fmt::format("{}.{}", key, name);
    return inner;
}

void Place::refuse(std::string_view expected, const Json& value) const {
    const char* kind = value.is_array() ? "a list" : "an object";
    throw InputError(fmt::format("{} must be {}, but it is {}", key.empty() ? "the config" : key, expected,
                                 value.is_structured() ? kind : json_text(value)))
        .advise(key);
}

Value text_value(std::string& text) {
    return {.read = [&text](const Json& json, const Place& place) { text = read_text(json, place); },
            .write = [&text](const Place&) { return text.empty() ? Json() : Json(text); },
            .schema = fixed({{"type", "string"}})};
}

Value switch_value(bool& on) {
    return {.read =
                [&on](const Json& given, const Place& place) {
                    const Json json = spelled(given, place);
                    if (!json.is_boolean()) {
                        place.refuse("true or false", json);
                    }
                    on = json.get<bool>();
                },
            .write = [&on](const Place&) { return Json(on); },
            .schema = fixed({{"type", "boolean"}})};
}

Value path_value(std::filesystem::path& path) {
    return {.read =
                [&path](const Json& json, const Place& place) {
                    const std::string text = read_text(json, place);
                    if (text.empty()) {
                        place.refuse("a path", json);
                    }
                    path = place.folder / text;
                },
            .write =
                [&path](const Place& place) { return path.empty() ? Json() : Json(place.record_path(path)); },
            .schema = fixed({{"type", "string"}, {"minLength", 1}})};
}

Value number_value(decltype(Parameter::value) number, Range range, std::string_view none) {
    Value value = std::visit([range](auto* held) { return plain_number(*held, range); }, number);
    if (none.empty()) {
        return value;
    }
    const Json word = none;
    return {.read =
                [value, word](const Json& json, const Place& place) {
                    if (json != word && spelled(json, place).is_string()) {
                        place.refuse("a number or " + json_text(word), json);
                    }
                    value.read(json == word ? Json() : json, place);
                },
            .write =
                [value, word](const Place& place) {
                    const Json json = value.write(place);
                    return json.is_null() ? word : json;
                },
            .schema =
                [value, word] {
                    Json schema = value.schema();
                    schema["anyOf"].push_back({{"const", word}});
                    return schema;
                }};
}

Value detail::choice_value(const std::vector<std::string>& names, const std::function<std::size_t()>& get,
                           const std::function<void(std::size_t)>& set) {
    std::vector<std::string> offered = names;
    std::erase(offered, "");
    return {.read =
                [=](const Json& json, const Place& place) {
                    const std::string name = json.is_string() ? json.get<std::string>() : "";
                    const auto found = std::ranges::find_if(
                        names, [&](const std::string& known) { return absl::EqualsIgnoreCase(known, name); });
                    if (name.empty() || found == names.end()) {
                        place.refuse(fmt::format("one of {}", fmt::join(offered, ", ")), json);
                    }
                    set(found - names.begin());
                },
            .write = [=](const Place&) { return names[get()].empty() ? Json() : Json(names[get()]); },
            .schema = fixed({{"enum", offered}})};
}

Value unrecorded(Value value) {
    value.write = [](const Place&) { return Json(); };
    return value;
}

Fields fields_of(const Parameters& parameters) {
    Fields fields;
    for (const auto& [key, number, range, help] : parameters) {
        fields.push_back({std::string(key), number_value(number, range), std::string(help)});
    }
    return fields;
}

}  // namespace termcover
