#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace termcover {

/// A fault in the user's files, settings or arguments. The message says what is wrong and what to do.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    InputError(const std::filesystem::path& file, const std::string& message)
        : InputError(file.string() + ": " + message) {}

    InputError(const std::filesystem::path& file, std::size_t line, const std::string& message)
        : InputError(file.string() + ":" + std::to_string(line) + ": " + message) {}
};

}  // namespace termcover
