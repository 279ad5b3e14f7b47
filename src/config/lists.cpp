// Values that hold any number of items.

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "config/fields.hpp"
#include "termcover/core/error.hpp"

namespace termcover {
namespace {

auto set_in_each(const detail::Items& items) {
    return [items](std::string_view key, const Json& json, const Place& place) {
        if (!items.sample().first.set) {
            throw InputError(fmt::format("{} has no keys, so {} cannot be set in it", place.key, key));
        }
        if (items.size() == 0) {
            throw InputError(fmt::format("{0}.{1} is set, but {0} is not given", place.key, key));
        }
        for (std::size_t i = 0; i < items.size(); ++i) {
            const std::string subscript = fmt::format("[{}].", i + 1);
            if (key.starts_with(subscript)) {
                return items.at(i).set(key.substr(subscript.size()), json, place);
            }
            if (!key.starts_with('[')) {
                items.at(i).set(key, json, place);
            }
        }
        if (key.starts_with('[')) {
            throw InputError(
                fmt::format("{0}{1} is set, but {0} has the items 1 to {2}", place.key, key, items.size()));
        }
    };
}

bool is_null(const Json& json, const Place& place) {
    return json.is_null() || (place.typed && json == "null");
}

}  // namespace

Value detail::list_value(const Items& items) {
    return {.read =
                [items](const Json& json, const Place& place) {
                    const Json list = json.is_array() ? json : Json::array({json});
                    items.reset(list.size());
                    Place item = place;
                    for (std::size_t i = 0; i < list.size(); ++i) {
                        item.key = list.size() == 1 ? place.key : fmt::format("{}[{}]", place.key, i + 1);
                        items.at(i).read(list[i], item);
                    }
                },
            .write =
                [items](const Place& place) {
                    Json list;
                    for (std::size_t i = 0; i < items.size(); ++i) {
                        const Json item = items.at(i).write(place);
                        list.push_back(item.is_null() ? Json("") : item);
                    }
                    return list;
                },
            .schema =
                [items] {
                    const Json item = items.sample().first.schema();
                    return Json{{"anyOf", Json::array({item, {{"type", "array"}, {"items", item}}})}};
                },
            .set = set_in_each(items),
            .keys = [items] { return items.sample().first.keys(); }};
}

Value detail::optional_value(const Items& items) {
    return {.read =
                [items](const Json& json, const Place& place) {
                    items.reset(is_null(json, place) ? 0 : 1);
                    if (items.size() == 1) {
                        items.at(0).read(json, place);
                    }
                },
            .write =
                [items](const Place& place) { return items.size() == 0 ? Json() : items.at(0).write(place); },
            .schema =
                [items] {
                    return Json{{"anyOf", Json::array({items.sample().first.schema(), {{"type", "null"}}})}};
                },
            .set = set_in_each(items),
            .keys = [items] { return items.sample().first.keys(); }};
}

Value texts_value(std::vector<std::string>& texts) {
    return list_value(texts, text_value);
}

Value paths_value(std::vector<std::filesystem::path>& paths) {
    return list_value(paths, path_value);
}

}  // namespace termcover
