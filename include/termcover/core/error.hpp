#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace termcover {

/// A setting that would mend an error. Each app words it in its own way, such as a flag or an argument.
struct Advice {
    /// As in a config: "candidates.min_size". With a leading dot, as in ".id_column", it is a key of the
    /// source at fault, until `InputError::place_under` completes it.
    std::string key;
    std::string value;  ///< Empty where only the user can know it.
};

/// A fault in the user's tables, settings or arguments. The message says what is wrong and what to do.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& reason) : InputError("", 0, reason) {}
    InputError(const std::string& source, const std::string& reason) : InputError(source, 0, reason) {}
    InputError(const std::string& source, std::size_t line, const std::string& reason);

    /// The file or table at fault, or nothing.
    const std::string& source() const { return source_; }
    /// The line or row, from 1; 0 if the fault has none.
    std::size_t line() const { return line_; }
    /// The message without its source and line.
    const std::string& reason() const { return reason_; }
    const std::vector<Advice>& advice() const { return advice_; }
    /// The setting that is wrong or would mend the error, or nothing.
    std::string key() const { return advice_.empty() ? "" : advice_.front().key; }

    /// A copy with one more piece of advice: `throw InputError(...).advise(".id_column", "symbol")`.
    InputError advise(std::string key, std::string value = {}) const;
    /// Completes the keys that start with a dot: under "hits", ".id_column" becomes "hits.id_column".
    void place_under(std::string_view key);

private:
    std::string source_;
    std::size_t line_;
    std::string reason_;
    std::vector<Advice> advice_;
};

}  // namespace termcover
