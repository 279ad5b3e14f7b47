#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "termcover/core/index.hpp"

namespace termcover {

/// Writes JSON straight into a string: a document tree of a large front would take longer than the search.
/// Doubles round-trip. No "<" is written as such, so the text can stand inside a page's script element.
class JsonWriter {
public:
    void value(std::string_view text);
    void value(double number);  ///< null unless it is finite.

    template <std::integral Whole>
    void value(Whole number) {
        if constexpr (std::same_as<Whole, bool>) {
            raw(number ? "true" : "false");
        } else {
            char digits[24];
            raw({digits, std::to_chars(digits, digits + sizeof digits, number).ptr});
        }
    }

    template <class Kind>
    void value(Index<Kind> index) {
        value(static_cast<std::size_t>(index));
    }

    template <class Held>
    void value(const std::optional<Held>& held) {
        held ? value(*held) : raw("null");
    }

    template <class... Values>
    void values(const Values&... several) {
        (value(several), ...);
    }

    /// A value that is JSON already.
    void raw(std::string_view json) {
        separate();
        text_ += json;
    }

    JsonWriter& key(std::string_view name);

    /// `fill` writes what stands between the brackets.
    template <class Fill>
    void object(Fill fill) {
        enclose("{", fill, '}');
    }
    template <class Fill>
    void array(Fill fill) {
        enclose("[", fill, ']');
    }

    template <class Items, class Write>
    void array(const Items& items, Write write_item) {
        array([&] {
            for (const auto& item : items) {
                write_item(item);
            }
        });
    }

    /// Starts a line before the next key or item.
    JsonWriter& new_line();

    std::string take() { return std::move(text_); }

private:
    void separate() {
        if (std::exchange(after_value_, true)) {
            text_ += ',';
        }
    }

    template <class Fill>
    void enclose(std::string_view opening, Fill fill, char closing) {
        raw(opening);
        after_value_ = false;
        fill();
        text_ += closing;
        after_value_ = true;
    }

    std::string text_;
    bool after_value_ = false;
};

/// `json` laid out for a reader, with its keys in their order. Other text is an InputError.
std::string indented_json(std::string_view json);

}  // namespace termcover
