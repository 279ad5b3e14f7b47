#include "cli/advice.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "config/short_keys.hpp"
#include "load/config.hpp"
#include "text/shell_word.hpp"

namespace termcover {
namespace {

/// "hits.sheet" would change every file of hits. Where there are several, this gives the key of the one at
/// fault, such as "hits[2].sheet".
std::string key_of_source(const std::string& key, const std::string& source, const Json& config) {
    const std::size_t dot = key.find('.');
    const Json list = config.is_object() ? config.value(key.substr(0, dot), Json()) : Json();
    if (dot == std::string::npos || !list.is_array() || list.size() < 2) {
        return key;
    }
    for (std::size_t item = 0; item < list.size(); ++item) {
        const Json file = list[item].is_object() ? list[item].value("file", Json()) : list[item];
        if (file == relative_path(source, {})) {
            return fmt::format("{}[{}]{}", key.substr(0, dot), item + 1, key.substr(dot));
        }
    }
    return key;
}

bool sets(const Flag& flag, std::string_view key) {
    const std::size_t dot = std::min(key.find('.'), key.size());
    return flag.key == key ||
           (is_main_input(key.substr(0, dot)) && dot < key.size() && flag.key == key.substr(dot));
}

/// The words that set `key` on the command line. They are empty if this command cannot set it.
std::string as_flag(const std::string& key, const std::string& value, const Arguments& arguments) {
    const std::vector<Flag>& flags = arguments.flags;
    const auto flag = std::ranges::find_if(flags, [&](const Flag& known) { return sets(known, key); });
    // A flag will not do if the value is JSON, or if the user has a --set of this key, which would override
    // it.
    const bool needs_set = (value.find_first_of("[{\"") == 0 && Json::accept(value)) ||
                           std::ranges::any_of(arguments.all(set_flag().name), [&](const std::string& given) {
                               return (key + ".").starts_with(given.substr(0, given.find('=')) + ".");
                           });
    if (flag != flags.end() && flag->name.starts_with("--") && !needs_set) {
        if (!flag->value.empty()) {
            const std::string placeholder = flag->value.substr(0, flag->value.find("..."));
            return flag->name + " " + (value.empty() ? placeholder : shell_word(value));
        }
        if (value.empty() || value == "true") {
            return flag->name;
        }
    }
    if (std::ranges::find(flags, set_flag().name, &Flag::name) == flags.end()) {
        return {};
    }
    return "--set " + shell_word(key + "=" + (value.empty() ? "..." : value));
}

}  // namespace

std::string with_flag_advice(const InputError& error, const Arguments& arguments) {
    const Json resolved = Json::parse(*arguments.resolved, nullptr, false);
    std::vector<std::string> words;
    for (const auto& [key, value] : error.advice()) {
        if (!key.starts_with('.')) {
            words.push_back(as_flag(key_of_source(key, error.source(), resolved), value, arguments));
        }
    }
    std::erase(words, "");
    return words.empty() ? error.what()
                         : fmt::format("{}\nAs flags: {}", error.what(), fmt::join(words, ", "));
}

}  // namespace termcover
