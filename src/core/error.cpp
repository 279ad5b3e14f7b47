#include "termcover/core/error.hpp"

#include <utility>

namespace termcover {
namespace {

std::string located(const std::string& source, std::size_t line, const std::string& reason) {
    if (source.empty()) {
        return reason;
    }
    return source + (line == 0 ? "" : ":" + std::to_string(line)) + ": " + reason;
}

}  // namespace

InputError::InputError(const std::string& source, std::size_t line, const std::string& reason)
    : std::runtime_error(located(source, line, reason)), source_(source), line_(line), reason_(reason) {}

InputError InputError::advise(std::string key, std::string value) const {
    InputError advised = *this;
    if (!key.empty()) {
        advised.advice_.push_back({std::move(key), std::move(value)});
    }
    return advised;
}

void InputError::place_under(std::string_view key) {
    for (Advice& advice : advice_) {
        if (advice.key.starts_with('.')) {
            advice.key.insert(0, key);
        }
    }
}

}  // namespace termcover
