#include "text/strings.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace termcover {
namespace {

using namespace std::string_view_literals;

/// The stem and the extension of a path. A dot that starts the name starts no extension.
std::pair<std::string_view, std::string_view> split_file_name(std::string_view path) {
    std::string_view name = path.substr(path.rfind('/') + 1);
    name.remove_suffix(name.size() > 3 && lower_case(name).ends_with(".gz") ? 3 : 0);
    const std::size_t dot = name.rfind('.');
    const std::size_t stem_size = dot == 0 ? name.size() : std::min(dot, name.size());
    return {name.substr(0, stem_size), name.substr(stem_size)};
}

}  // namespace

bool is_digits(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

std::string_view trimmed(std::string_view text) {
    static constexpr std::array spaces{" "sv, "\t"sv, "\n"sv, "\u00A0"sv, "\u202F"sv, "\u200B"sv, "\uFEFF"sv};
    const auto is_visible = [](char c) { return static_cast<signed char>(c) > ' '; };
    for (std::size_t before = 0; before != text.size();) {
        if (text.empty() || (is_visible(text.front()) && is_visible(text.back()))) {
            break;
        }
        before = text.size();
        for (const std::string_view space : spaces) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::string quoted_list(const std::vector<std::string>& items, std::size_t most) {
    constexpr std::size_t longest = 60;
    std::string list;
    for (std::size_t i = 0; i < std::min(items.size(), most); ++i) {
        std::size_t end = std::min(items[i].size(), longest);
        while (end < items[i].size() && (items[i][end] & 0xC0) == 0x80) {  // Never inside a character.
            ++end;
        }
        list += (i == 0 ? "\"" : ", \"") + items[i].substr(0, end) + (end < items[i].size() ? "...\"" : "\"");
    }
    return items.size() > most ? list + " and " + std::to_string(items.size() - most) + " more" : list;
}

std::string extension_of(const std::string& file) {
    return lower_case(split_file_name(file).second);
}

std::string stem_of(const std::string& file) {
    return std::string(split_file_name(file).first);
}

}  // namespace termcover
