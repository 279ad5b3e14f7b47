#include "text/json_writer.hpp"

#include <absl/strings/str_replace.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "termcover/core/error.hpp"

namespace termcover {

void JsonWriter::value(std::string_view text) {
    const bool plain = std::ranges::all_of(text, [](unsigned char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '<';
    });
    if (plain) {
        raw("\"");
        text_.append(text).push_back('"');
    } else {
        raw(absl::StrReplaceAll(
            nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace),
            {{"<", "\\u003c"}}));
    }
}

void JsonWriter::value(double number) {
    std::array<char, 32> digits;
    char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0).ptr;
    raw(std::isfinite(number) ? std::string_view(digits.data(), end) : "null");
}

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    text_ += ':';
    after_value_ = false;
    return *this;
}

JsonWriter& JsonWriter::new_line() {
    raw("\n");
    after_value_ = false;
    return *this;
}

std::string indented_json(std::string_view json) {
    const auto parsed = nlohmann::ordered_json::parse(json, nullptr, false);
    if (parsed.is_discarded()) {
        throw InputError("the config to record must be JSON; give \"{}\" for none");
    }
    return parsed.dump(2);
}

}  // namespace termcover
