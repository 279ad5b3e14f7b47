#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/parameter.hpp"

// Each config key is described once, and that gives its parser, its resolved JSON and its JSON Schema:
//
//     Value table_value(Table& table) {
//         return object_value({{"file", path_value(table.file), "The table"},
//                              {"top", number_value(&table.top, between(1, 1e9)), "Rows to take"}}, "file");
//     }
//     Fields fields_of(Options& options) {
//         return {{"hits", list_value(options.hits, table_value), "The hits of each experiment"},
//                 {"report.page", switch_value(options.page), "Write report.html"}};
//     }
//
// A Value points into the options, which must outlive it. Reading sets only the keys that are given, so a
// config and the flags are read one after the other into the same options. The resolved JSON leaves out an
// empty text, path, list or optional: let those be the defaults.

namespace termcover {

using Json = nlohmann::ordered_json;

/// Where a value stands.
struct Place {
    std::filesystem::path folder;  ///< Paths are relative to it.
    bool typed = false;            ///< On the command line, where numbers and switches are text too.
    std::string key;               ///< As messages name it: "hits[2].file".
    /// How a path is recorded. These two reach the disk only where load/config.hpp supplies them.
    std::function<std::string(const std::filesystem::path&)> record_path =
        [](const std::filesystem::path& path) { return path.generic_string(); };
    /// The ids in a file, or nothing if there is no such file.
    std::function<std::optional<std::vector<std::string>>(const std::filesystem::path&)> read_ids;

    Place inside(std::string_view name) const;
    /// Throws an InputError: "KEY must be EXPECTED, but it is VALUE".
    [[noreturn]] void refuse(std::string_view expected, const Json& value) const;
};

/// A variable, and how it appears in JSON.
struct Value {
    std::function<void(const Json&, const Place&)> read;
    std::function<Json(const Place&)> write;  ///< Null for a value that is left out.
    std::function<Json()> schema;
    /// Sets a key inside an object, or inside every item of a list. Empty for a plain value.
    std::function<void(std::string_view key, const Json&, const Place&)> set;
    /// The keys that `set` takes.
    std::function<std::vector<std::string>()> keys = [] { return std::vector<std::string>(); };
};

struct Field {
    std::string key;  ///< A dot makes a section: "quality.alpha".
    Value value;
    std::string help;
};

using Fields = std::vector<Field>;

Value text_value(std::string& text);
Value switch_value(bool& on);
/// An input file. It is stored so that it opens from the working folder.
Value path_value(std::filesystem::path& path);
/// `none` is a word, such as "auto", that stands for an empty optional. Null always does.
Value number_value(decltype(Parameter::value) number, Range range, std::string_view none = {});
Value texts_value(std::vector<std::string>& texts);
Value paths_value(std::vector<std::filesystem::path>& paths);

/// An object with these keys. With a `main_key`, which it must have, "x" is short for {main_key: "x"}.
Value object_value(Fields fields, std::string_view main_key = {});

/// A value that stays out of the resolved JSON, such as the output folder.
Value unrecorded(Value value);

/// Numeric options, with their ranges and help.
Fields fields_of(const Parameters& parameters);

inline Fields operator+(Fields first, const Fields& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

namespace detail {

/// A list or an optional, whatever its items are.
struct Items {
    std::function<std::size_t()> size;
    std::function<void(std::size_t)> reset;  ///< Leaves this many default items.
    std::function<Value(std::size_t)> at;
    std::function<std::pair<Value, std::shared_ptr<void>>()> sample;  ///< A default item, and its owner.
};

Value list_value(const Items& items);
Value optional_value(const Items& items);
Value choice_value(const std::vector<std::string>& names, const std::function<std::size_t()>& get,
                   const std::function<void(std::size_t)>& set);

template <class Item, class Describe>
auto sampler(Describe describe) {
    return [describe] {
        const auto item = std::make_shared<Item>();
        return std::pair<Value, std::shared_ptr<void>>(describe(*item), item);
    };
}

}  // namespace detail

/// A list, or one item alone. `describe` gives the Value of an `Item&`.
template <class Item, class Describe>
Value list_value(std::vector<Item>& list, Describe describe) {
    return detail::list_value({.size = [&list] { return list.size(); },
                               .reset = [&list](std::size_t size) { list.assign(size, Item{}); },
                               .at = [&list, describe](std::size_t i) { return describe(list[i]); },
                               .sample = detail::sampler<Item>(describe)});
}

/// An item, or null.
template <class Item, class Describe>
Value optional_value(std::optional<Item>& item, Describe describe) {
    return detail::optional_value(
        {.size = [&item] { return static_cast<std::size_t>(item.has_value()); },
         .reset = [&item](std::size_t size) { item = size == 0 ? std::optional<Item>() : Item{}; },
         .at = [&item, describe](std::size_t) { return describe(*item); },
         .sample = detail::sampler<Item>(describe)});
}

/// An enum, with the names of its values in their order. A value with an empty name can only be the default.
template <class Enum>
Value choice_value(Enum& choice, const std::vector<std::string>& names) {
    return detail::choice_value(
        names, [&choice] { return static_cast<std::size_t>(choice); },
        [&choice](std::size_t position) { choice = static_cast<Enum>(position); });
}

}  // namespace termcover
