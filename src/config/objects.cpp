// Values that hold named keys.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cassert>
#include <nlohmann/json.hpp>
#include <set>

#include "config/short_keys.hpp"
#include "termcover/core/error.hpp"
#include "text/spelling.hpp"

namespace termcover {
namespace {

bool lies_in(std::string_view key, std::string_view section) {
    return key.size() > section.size() && key.starts_with(section) && key[section.size()] == '.';
}

/// Suggests the nearest key. Keys are compared without their sections first, since a right name in the wrong
/// section is a common slip.
[[noreturn]] void refuse_key(const Fields& fields, std::string_view key, const Place& place) {
    std::set<std::string_view> known;
    for (const Field& field : fields) {
        known.insert({field.key, std::string_view(field.key).substr(0, field.key.find('.'))});
    }
    const std::string_view nearest = std::ranges::min(known, {}, [key](std::string_view other) {
        return std::pair(edit_distance(last_name(key), last_name(other)), edit_distance(key, other));
    });
    throw InputError(fmt::format(R"(unknown key "{}"; did you mean "{}"?)", place.inside(key).key,
                                 place.inside(nearest).key));
}

void read_keys(const Fields& fields, const std::string& prefix, const Json& json, const Place& place);

void set_key(const Fields& fields, std::string_view key, const Json& json, const Place& place) {
    for (const Field& field : fields) {
        if (key == field.key) {
            return field.value.read(json, place.inside(key));
        }
        if (lies_in(key, field.key) && field.value.set) {
            return field.value.set(key.substr(field.key.size() + 1), json, place.inside(field.key));
        }
        if (key.starts_with(field.key + "[") && field.value.set) {
            return field.value.set(key.substr(field.key.size()), json, place.inside(field.key));
        }
        if (lies_in(field.key, key)) {
            if (!json.is_object()) {
                place.inside(key).refuse("an object", json);
            }
            return read_keys(fields, fmt::format("{}.", key), json, place);
        }
    }
    refuse_key(fields, key, place);
}

void read_keys(const Fields& fields, const std::string& prefix, const Json& json, const Place& place) {
    for (const auto& item : json.items()) {
        const std::string& name = item.key();
        if (const std::size_t dot = name.find('.'); dot != std::string::npos) {
            throw InputError(fmt::format(R"(write the key "{}" as "{}": {{"{}": ...}})", name,
                                         name.substr(0, dot), name.substr(dot + 1)));
        }
        set_key(fields, prefix + name, item.value(), place);
    }
}

/// The value at a dotted key. `step` gives an object's member of one name, and makes it if it is missing.
template <class Step>
Json& at_key(Json& root, std::string_view key, Step step) {
    const std::size_t dot = key.find('.');
    Json& child = step(root, std::string(key.substr(0, dot)));
    return dot == std::string_view::npos ? child : at_key(child, key.substr(dot + 1), step);
}

Json write_object(const Fields& fields, const Place& place) {
    Json object = Json::object();
    for (const Field& field : fields) {
        if (Json json = field.value.write(place); !json.is_null()) {
            at_key(object, field.key, [](Json& parent, const std::string& name) -> Json& {
                return parent[name];
            }) = std::move(json);
        }
    }
    return object;
}

Json object_schema(const Fields& fields) {
    Json schema;
    for (const Field& field : fields) {
        Json& property = at_key(schema, field.key, [](Json& parent, const std::string& name) -> Json& {
            parent["type"] = "object";
            parent["additionalProperties"] = false;
            return parent["properties"][name];
        });
        property["description"] = field.help;
        property.update(field.value.schema());
        if (Json initial = field.value.write({}); !initial.is_null() && !initial.is_structured()) {
            property["default"] = std::move(initial);
        }
    }
    return schema;
}

std::vector<std::string> keys_of(const Fields& fields) {
    std::vector<std::string> keys;
    for (const Field& field : fields) {
        keys.push_back(field.key);
        for (const std::string& inner : field.value.keys()) {
            keys.push_back(field.key + "." + inner);
        }
    }
    return keys;
}

}  // namespace

Value object_value(Fields fields, std::string_view main_key) {
    const auto keys = std::make_shared<const Fields>(std::move(fields));
    const std::string main(main_key);
    assert(main.empty() || std::ranges::count(*keys, main, &Field::key) == 1);
    return {.read =
                [=](const Json& json, const Place& place) {
                    if (json.is_object()) {
                        read_keys(*keys, "", json, place);
                        if (!main.empty() && !json.contains(main)) {
                            throw InputError(fmt::format(R"({} needs the key "{}")", place.key, main));
                        }
                    } else if (main.empty()) {
                        place.refuse("an object", json);
                    } else {
                        std::ranges::find(*keys, main, &Field::key)->value.read(json, place);
                    }
                },
            .write =
                [=](const Place& place) {
                    const Json object = write_object(*keys, place);
                    if (main.empty() || (object.contains(main) && object.size() > 1)) {
                        return Json(object);
                    }
                    return object.value(main, Json());
                },
            .schema =
                [=] {
                    Json schema = object_schema(*keys);
                    if (main.empty()) {
                        return schema;
                    }
                    schema["required"] = Json::array({main});
                    return Json{{"anyOf", Json::array({schema["properties"][main], schema})}};
                },
            .set = [=](std::string_view key, const Json& json,
                       const Place& place) { set_key(*keys, key, json, place); },
            .keys = [=] { return keys_of(*keys); }};
}

}  // namespace termcover
